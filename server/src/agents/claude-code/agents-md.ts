import { nameOf, parentOf } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Skip } from '../agent';
import { filesIn } from '../steps/places';
import { duplicateSkip, switchedOff } from '../steps/skips';
import type { Reach } from './imports';
import type { MetFiles } from './met-files';
import { CLAUDE_CODE, FOLDER } from './places';
import type { Entry, Reader } from './reader';
import { type Setting, settingsFilesOf, strongest } from './settings';
import { textOf } from './text';

const NAMES = ['AGENTS.md', `${FOLDER}/AGENTS.md`];
const MODES = ['claude-md-or-agents-md', 'claude-md', 'claude-md-and-agents-md', 'managed-only'] as const;

export type Mode = Setting<(typeof MODES)[number]>;

/** Which kinds of instruction file load. A project cannot choose this. */
export function modeOf(workspace: Workspace, cwd: string): Mode {
  const files = settingsFilesOf(workspace, cwd).filter(({ level }) => level !== 'project');
  const chosen = strongest(files, (data) => {
    const value = stringAt(data, 'pluginConfigs', 'agents-md@builtin', 'options', 'instructionFiles');
    return MODES.find((mode) => mode === value);
  });
  return chosen ?? { value: 'claude-md-or-agents-md' };
}

export function modeSkip(path: string, { value, file }: Mode): Skip {
  return { ...switchedOff(CLAUDE_CODE, `instructionFiles: "${value}"`, file?.path), path };
}

/** Why an AGENTS.md is off, given the CLAUDE.md that loads in its place, if one does. */
function offSkip(workspace: Workspace, path: string, mode: Mode, rival?: string): Skip | undefined {
  if (mode.value === 'claude-md' || mode.value === 'managed-only') return modeSkip(path, mode);
  if (mode.value === 'claude-md-and-agents-md' || rival === undefined) return undefined;
  const name = workspace.label(rival);
  return {
    path,
    reason: 'shadowed',
    by: rival,
    detail: {
      en: `Claude Code reads AGENTS.md only as a fallback, and ${name} switches that off.`,
      zh: `Claude Code 只把 AGENTS.md 当作后备，而 ${name} 的存在关闭了这一后备。`,
    },
    remedy: {
      en: 'Import it with a line "@AGENTS.md" in a CLAUDE.md beside it.',
      zh: '请在同目录的 CLAUDE.md 中加一行“@AGENTS.md”来导入它。',
    },
  };
}

export interface AgentsMdSetting {
  readonly reach: Reach;
  /** The CLAUDE.md that switches the fallback off. */
  readonly rival?: string;
  /** What has loaded so far. A file among these, or a copy of a project's file among them, is left out. */
  readonly loaded: readonly Entry[];
  /** The real paths that AGENTS.md files and their imports have brought so far. */
  readonly met: MetFiles;
}

/** A folder's AGENTS.md files with their imports. Claude Code reads these apart from its own files. */
export function readAgentsMd(reader: Reader, folder: string, { reach, rival, loaded, met }: AgentsMdSetting): Entry[] {
  const { workspace, cwd } = reader;
  const twinSkip = (path: string): Skip | undefined => {
    const source = workspace.read(path);
    const isTwin = (entry: Entry): boolean =>
      entry.path === path ||
      (entry.reach !== 'anywhere' && source !== undefined && textOf(entry.source).text === textOf(source).text);
    const twin = loaded.find(isTwin);
    return twin && duplicateSkip(workspace, path, twin.path);
  };
  const passes = (skip: Skip | undefined): boolean => {
    if (skip) reader.skipped.push(skip);
    return !skip;
  };
  return filesIn(workspace, folder, NAMES).flatMap((path) => {
    const off = offSkip(workspace, path, modeOf(workspace, cwd), rival);
    if (!passes(off && (twinSkip(path) ?? off))) return [];
    return reader
      .read(parentOf(path), nameOf(path), 'entry', reach, met)
      .filter((entry) => passes(twinSkip(entry.path)));
  });
}
