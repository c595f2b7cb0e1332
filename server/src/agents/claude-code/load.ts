import { isInside } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Load, Part, Skip, Start } from '../agent';
import { settled } from '../steps/settled';
import { openingOf } from './at-start';
import { loadMemory } from './memory';
import { Touches } from './on-touch';
import { partOf } from './parts';
import { managedFolderOf } from './places';
import { type Setting, settingsFilesOf, strongest, switchedOn } from './settings';

const OFF_SWITCH = 'CLAUDE_CODE_DISABLE_CLAUDE_MDS';

function policyText(workspace: Workspace, cwd: string): Part[] {
  const managed = settingsFilesOf(workspace, cwd).filter(({ level }) => level === 'managed');
  const policy = strongest(managed, (data) => stringAt(data, 'claudeMd')?.trim() || undefined);
  if (!policy?.file) return [];
  const why = { en: 'The "claudeMd" text of the managed settings.', zh: '托管设置中的“claudeMd”文本。' };
  const { path } = policy.file;
  return [{ path, kind: 'settings', when: 'start', why, text: policy.value, truncated: false, losses: [] }];
}

function offSkip(path: string, { file }: Setting<unknown>): Skip {
  return {
    path,
    reason: 'disabled',
    by: file?.path,
    detail: {
      en: `${OFF_SWITCH} switches Claude Code's instruction files off.`,
      zh: `${OFF_SWITCH} 关闭了 Claude Code 的指令文件。`,
    },
    remedy: { en: 'Unset that variable.', zh: '请取消该环境变量。' },
  };
}

export function load(workspace: Workspace, start: Start): Load {
  const cwd = workspace.realPath(start.cwd);
  const opening = openingOf(workspace, cwd);
  const touches = new Touches(workspace, { ...start, cwd }, opening);
  for (const file of start.touched) touches.touch(file);
  const memory = loadMemory(workspace, cwd);
  const parts = [
    ...policyText(workspace, cwd),
    ...opening.entries.map((entry) => partOf(workspace, entry, 'start')),
    ...memory.loaded,
    ...touches.parts,
  ];
  const off = switchedOn(workspace, cwd, OFF_SWITCH);
  const stays = ({ path, kind }: Part): boolean =>
    !off || kind === 'memory' || isInside(managedFolderOf(workspace), path);
  const waiting = touches.waiting();
  return settled({
    loaded: parts.filter(stays),
    skipped: [
      ...(off ? [...parts, ...waiting].map(({ path }) => offSkip(path, off)) : waiting),
      ...opening.skipped,
      ...touches.reader.skipped,
      ...memory.skipped,
    ],
    faults: [
      ...settingsFilesOf(workspace, cwd).flatMap(({ fault }) => fault ?? []),
      ...opening.faults,
      ...touches.reader.faults,
    ],
  });
}
