import { joinPath } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Skip } from '../agent';
import { FOLDER } from './places';
import { type Setting, settingsFilesOf, strongest } from './settings';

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
  return {
    path,
    reason: 'disabled',
    by: file?.path,
    detail: {
      en: `Claude Code's option instructionFiles is "${value}", which leaves this file out.`,
      zh: `Claude Code 的 instructionFiles 选项为“${value}”，因此不加载此文件。`,
    },
    remedy: { en: 'Remove that option to load it.', zh: '如需加载，请删除该选项。' },
  };
}

export function agentsMdPathsIn(workspace: Workspace, folder: string): string[] {
  return [joinPath(folder, 'AGENTS.md'), joinPath(folder, `${FOLDER}/AGENTS.md`)].filter((path) =>
    workspace.isFile(path),
  );
}

/** Why an AGENTS.md is off, given the CLAUDE.md that loads in its place, if one does. */
export function agentsMdSkip(workspace: Workspace, path: string, mode: Mode, rival?: string): Skip | undefined {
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
