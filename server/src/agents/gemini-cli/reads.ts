// What Gemini CLI's read tool does with a file, as far as it decides which context follows.
import { isInside, joinPath, relativePath } from '../../common/paths';
import { booleanAt } from '../../document/settings-files';
import { isIgnored } from '../../workspace/ignore-files';
import type { Workspace } from '../../workspace/workspace';
import type { Refusal } from '../steps/outcomes';
import { lastSet } from '../steps/settings';
import { Room } from './expand';
import type { GeminiSettings } from './settings';

const MAX_RESULT_BYTES = 64 * 1024;
const MAX_LINES = 2_000;
const MAX_LINE_LENGTH = 2_000;
const CUT_NOTICE = '\n... [Tool output truncated to conserve memory]';
const CONTEXT_HEADING = '\n\n--- Newly Discovered Project Context ---\n';

const IGNORE_FILES = [
  ['.geminiignore', 'respectGeminiIgnore'],
  ['.gitignore', 'respectGitIgnore'],
] as const;

const OUTSIDE: Refusal = {
  reason: 'outside',
  detail: {
    en: 'Gemini CLI does not read files outside the folder that it started in, so this never arrives.',
    zh: 'Gemini CLI 不读取起始目录之外的文件，因此此文件不会送达。',
  },
  remedy: {
    en: 'Start higher up, or add the folder to context.includeDirectories.',
    zh: '请在更上层的目录启动，或把该目录加入 context.includeDirectories。',
  },
};

function ignoredBecauseOf(cause: string, by?: string): Refusal {
  return {
    reason: 'disabled',
    by,
    detail: {
      en: `Because of ${cause}, Gemini CLI refuses to read the file that would bring this one.`,
      zh: `由于 ${cause}，Gemini CLI 拒绝读取会带入此文件的那个文件。`,
    },
    remedy: { en: 'Import this file from one that loads.', zh: '请在会被加载的文件中导入它。' },
  };
}

export function refusalToRead(workspace: Workspace, settings: GeminiSettings, path: string): Refusal | undefined {
  const { cwd, folders, files } = settings;
  if (!folders.some((folder) => isInside(folder, workspace.realPath(path)))) return OUTSIDE;
  if (/(?:^|\/)node_modules\//.test(relativePath(cwd, path))) return ignoredBecauseOf('node_modules');
  const [fileName] =
    IGNORE_FILES.find(
      ([name, key]) =>
        lastSet(files, booleanAt, 'context', 'fileFiltering', key)?.value !== false &&
        (name !== '.gitignore' || workspace.gitRootOf(cwd)) &&
        isIgnored(workspace, path, { root: cwd, fileName: name }),
    ) ?? [];
  if (!fileName) return undefined;
  return ignoredBecauseOf(fileName, workspace.isFile(joinPath(cwd, fileName)) ? joinPath(cwd, fileName) : undefined);
}

/** What the file that was read leaves of the tool result. */
export function roomAfter(workspace: Workspace, path: string): Room {
  const room = new Room(MAX_RESULT_BYTES - CUT_NOTICE.length - CONTEXT_HEADING.length);
  const lines = workspace.read(path)?.text.split('\n', MAX_LINES) ?? [];
  room.take(lines.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n'));
  return room;
}
