import { getOrCompute } from '../../common/memo';
import type { Message } from '../../common/message';
import { extensionOf, foldersUpFrom, isInside, nameOf, parentOf, relativePath } from '../../common/paths';
import { isProtected } from '../../workspace/protected-paths';
import type { Workspace } from '../../workspace/workspace';
import type { Explanation, Skip } from '../agent';
import type { Outcome } from '../steps/outcomes';
import { WHY } from '../steps/parts';
import { filesIn } from '../steps/places';
import { duplicateSkip } from '../steps/skips';
import { cutMiddle } from './cut';
import { AGENTS_NAMES, CLAUDE_NAMES, CURSOR_NAME, firstWithText, kindOfFile, OWN_NAMES } from './project-files';
import { hasText, type ReadFile, readFile } from './reading';
import { bodyOf, outcomeOf } from './sections';

const NAMES = [...AGENTS_NAMES, ...CLAUDE_NAMES, CURSOR_NAME];
const CAP = 32_000;
const MAX_LEVELS = 5;
const SKIPPED_FOLDER =
  /(?:^|\/)(node_modules|venv|(?:site|dist)-packages|vendor|third_party|build|dist|target|out|coverage|__pycache__|backups?|\.(?:git|hg|svn|venv|next|turbo|parcel-cache|nuxt|svelte-kit|cache|Trash|[tn]ox|(?:mypy|pytest|ruff)_cache|npm|yarn|pnpm-store|gradle|m2|nuget|backups))(?=\/|$)/;
const LIKE_A_HOME = /^\/(?:home|root|workspace)(?:\/[^/]+)?$|\/(?:\.home|host[-_]home)(?:\/|$)/;

const OWN_FILE_BELOW: Explanation = {
  detail: {
    en: 'Hermes never picks this name up from a subfolder; it loads only when Hermes starts there.',
    zh: 'Hermes 不会从子目录加载此名称的文件；只有在该目录启动时才会加载。',
  },
  remedy: { en: 'Name it AGENTS.md.', zh: '请改名为 AGENTS.md。' },
};

const LINK_REFUSED: Explanation = {
  detail: {
    en: "Hermes passes over a subfolder's file that links out of the starting folder or to a protected file.",
    zh: '子目录中的文件如果链接到起始目录之外或受保护的文件，Hermes 会跳过它。',
  },
  remedy: { en: 'Replace the link with a real file.', zh: '请用真实文件替换该链接。' },
};

function whyFolderIsOff(workspace: Workspace, cwd: string, folder: string): Explanation | undefined {
  if (cwd === workspace.home || LIKE_A_HOME.test(cwd)) {
    const detail: Message = {
      en: `Hermes takes ${cwd} for a home folder, and loads nothing from subfolders when it starts there.`,
      zh: `Hermes 把 ${cwd} 视为主目录，在那里启动时不会加载任何子目录中的文件。`,
    };
    return { detail, remedy: { en: 'Start it in a deeper folder.', zh: '请在更深一层的目录中启动。' } };
  }
  const name = SKIPPED_FOLDER.exec(relativePath(cwd, folder))?.[1];
  if (name === undefined) return undefined;
  return {
    detail: {
      en: `Hermes loads nothing from a folder named "${name}" or below it.`,
      zh: `Hermes 不加载名为“${name}”的目录及其子目录中的文件。`,
    },
    remedy: { en: 'Move the text to a file further up.', zh: '请把内容移到上层目录的文件中。' },
  };
}

function mayRead(workspace: Workspace, cwd: string, path: string): boolean {
  const real = workspace.realPath(path);
  return real === path || (isInside(cwd, real) && !isProtected(workspace, real));
}

/** Each touch checks the file's folder and four above it, and stops at one that is already known. */
function foldersReached(workspace: Workspace, cwd: string, touched: readonly string[]): string[] {
  const known = new Set([cwd]);
  return touched.flatMap((written) => {
    const path = workspace.realPath(written);
    const isFile = extensionOf(path) !== '' || workspace.isFile(path);
    const candidates = foldersUpFrom(isFile ? parentOf(path) : path).slice(0, MAX_LEVELS);
    const stop = candidates.findIndex((folder) => known.has(folder));
    const fresh = candidates.slice(0, stop < 0 ? undefined : stop).filter((folder) => isInside(cwd, folder));
    for (const folder of fresh) if (!whyFolderIsOff(workspace, cwd, folder)) known.add(folder);
    return fresh.reverse();
  });
}

function send(cwd: string, file: ReadFile): Outcome {
  const { path } = file;
  const label = relativePath(cwd, path);
  const heading = { path, text: `[Subdirectory context discovered: ${label}]\n` };
  const left = [heading, ...cutMiddle([bodyOf(file)], CAP, nameOf(path), label)];
  return outcomeOf(file, { kind: kindOfFile(path), when: 'touch', why: WHY.aboveTouched }, left, CAP, 'fixed');
}

/** Hermes gives the files that one touch finds in no fixed order; we put the outermost first. */
export function loadSubfolderFiles(workspace: Workspace, cwd: string, touched: readonly string[]): Outcome[] {
  if (touched.length === 0) return [];
  const [own] = filesIn(workspace, cwd, NAMES).filter((path) => mayRead(workspace, cwd, path));
  const ownFile = own === undefined ? undefined : readFile(workspace, own);
  const firstWith = new Map(ownFile && hasText(ownFile) ? [[ownFile.sent.text, ownFile.path]] : []);
  const skip =
    (reason: Skip['reason'], explanation: Explanation) =>
    (path: string): Skip => ({ path, reason, ...explanation });

  return foldersReached(workspace, cwd, touched).flatMap((folder): Outcome[] => {
    const paths = filesIn(workspace, folder, NAMES);
    const ownFiles = filesIn(workspace, folder, OWN_NAMES).map(skip('not-read', OWN_FILE_BELOW));
    const off = whyFolderIsOff(workspace, cwd, folder);
    if (off) return [...paths.map(skip('not-read', off)), ...ownFiles];
    const readable = paths.filter((path) => mayRead(workspace, cwd, path));
    const outcomes = firstWithText(workspace, readable).map((file) => {
      if (!hasText(file)) return file;
      const first = getOrCompute(firstWith, file.sent.text, () => file.path);
      return first === file.path ? send(cwd, file) : duplicateSkip(workspace, file.path, first);
    });
    const refused = paths.filter((path) => !readable.includes(path));
    return [...outcomes, ...refused.map(skip('outside', LINK_REFUSED)), ...ownFiles];
  });
}
