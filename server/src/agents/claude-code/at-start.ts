import type { FileKind } from '../../common/kinds';
import { foldersUpFrom, isInside, joinPath, nameOf, parentOf } from '../../common/paths';
import { perInputs } from '../../workspace/caches';
import type { Fault, Skip } from '../agent';
import { filesIn } from '../steps/places';
import { type AgentsMdSetting, modeOf, modeSkip, readAgentsMd } from './agents-md';
import { MetFiles } from './met-files';
import { checkoutOf, FOLDER, managedFolderOf, userFolderOf } from './places';
import { type Entry, Reader } from './reader';
import { NO_RULES, type RuleEntry, type Rules, readRules } from './rules';
import { unreadFilesIn } from './unread-files';

/** What Claude Code reads when it starts in a folder. */
export interface Opening {
  /** In prompt order. */
  readonly entries: readonly Entry[];
  /** The rules that wait for a matching file: the user's, and those of each folder down to the starting one. */
  readonly userScoped: readonly RuleEntry[];
  readonly projectScoped: readonly (readonly RuleEntry[])[];
  /** The nearest CLAUDE.md that loads, which switches the AGENTS.md fallback off. */
  readonly rival?: string;
  readonly skipped: readonly Skip[];
  readonly faults: readonly Fault[];
}

export const SHARED_NAMES = ['CLAUDE.md', `${FOLDER}/CLAUDE.md`];
export const LOCAL_NAME = 'CLAUDE.local.md';

/** The last of these that is one of a folder's three CLAUDE.md files, however it came to be loaded. A private one is to blame only if it is alone. */
export function claudeMdAmong(entries: readonly Entry[], folders: readonly string[]): string | undefined {
  const isNamed = (path: string): boolean =>
    folders.some((folder) => [...SHARED_NAMES, LOCAL_NAME].some((name) => joinPath(folder, name) === path));
  const rivals = entries.filter(
    ({ kind, path }) => kind === 'entry' || kind === 'local' || (kind === 'import' && isNamed(path)),
  );
  return (rivals.findLast(({ path }) => nameOf(path) !== LOCAL_NAME) ?? rivals.at(-1))?.path;
}

/** Whether the folder belongs to the main checkout around the worktree that the session is in. */
function isAroundWorktree({ workspace, cwd }: Reader, folder: string): boolean {
  const { root, main } = checkoutOf(workspace, cwd);
  return isInside(main, root) && isInside(main, folder) && !isInside(root, folder);
}

function worktreeSkip(path: string): Skip {
  return {
    path,
    reason: 'not-read',
    detail: {
      en: "In a worktree, Claude Code reads the worktree's own copy and skips that of the main checkout.",
      zh: '在 worktree 中，Claude Code 读取 worktree 自己的副本，跳过主检出中的这一份。',
    },
  };
}

function readFolder(reader: Reader, folder: string, met: MetFiles): Rules {
  const { workspace } = reader;
  const read = (name: string, kind: FileKind): Entry[] => reader.read(folder, name, kind, 'approved', met);
  reader.skipped.push(...unreadFilesIn(workspace, folder));
  if (isAroundWorktree(reader, folder)) {
    reader.skipped.push(...filesIn(workspace, folder, [...SHARED_NAMES, 'AGENTS.md']).map(worktreeSkip));
    return { unscoped: read(LOCAL_NAME, 'local'), scoped: [] };
  }
  // ~/.claude holds user files or none, even where a variable has moved those.
  const isHome = folder === workspace.home;
  const shared = (isHome ? ['CLAUDE.md'] : SHARED_NAMES).flatMap((name) => read(name, 'entry'));
  const { unscoped, scoped } = isHome
    ? NO_RULES
    : readRules(reader, { path: joinPath(folder, `${FOLDER}/rules`), base: folder, reach: 'approved' }, met);
  return { unscoped: shared.concat(unscoped, read(LOCAL_NAME, 'local')), scoped };
}

function readUserFolder(reader: Reader, met: MetFiles): Rules {
  const folder = userFolderOf(reader.workspace);
  const own = reader.read(folder, 'CLAUDE.md', 'global', 'anywhere', met);
  const rules = readRules(reader, { path: joinPath(folder, 'rules'), base: reader.cwd, reach: 'anywhere' }, met);
  return { unscoped: own.concat(rules.unscoped), scoped: rules.scoped };
}

/** Before the first project file that lies in a deeper folder, as a rule does that links into one. Imports go with their file. */
function placeForAgentsMd(entries: readonly Entry[], folder: string): number {
  const index = entries.findIndex(({ origin, reach }) => {
    const inner = origin.lastIndexOf(`/${FOLDER}/`);
    const owner = inner < 0 ? parentOf(origin) : origin.slice(0, inner);
    return reach !== 'anywhere' && owner !== folder && isInside(folder, owner);
  });
  return index < 0 ? entries.length : index;
}

export const openingOf = perInputs((workspace, cwd: string): Opening => {
  const reader = new Reader(workspace, cwd);
  const met = new MetFiles();
  const mode = modeOf(workspace, cwd);
  const managed = reader.read(managedFolderOf(workspace), 'CLAUDE.md', 'global', 'anywhere', met);
  const user = readUserFolder(reader, met);
  const folders = foldersUpFrom(cwd).reverse();
  const project = folders.map((folder) => readFolder(reader, folder, met));
  const unscoped = user.unscoped.concat(...project.map((rules) => rules.unscoped));
  const rival = claudeMdAmong(unscoped, folders);
  const setting: AgentsMdSetting = { reach: 'approved', rival, loaded: [...unscoped], met: new MetFiles() };
  for (const folder of folders.filter((each) => !isAroundWorktree(reader, each))) {
    const entries = readAgentsMd(reader, folder, setting);
    if (entries.length > 0) unscoped.splice(placeForAgentsMd(unscoped, folder), 0, ...entries);
  }
  const isManagedOnly = mode.value === 'managed-only';
  return {
    entries: isManagedOnly ? managed : [...managed, ...unscoped],
    userScoped: user.scoped,
    projectScoped: project.map(({ scoped }) => scoped).filter(({ length }) => length > 0),
    rival,
    skipped: [...(isManagedOnly ? unscoped.map(({ path }) => modeSkip(path, mode)) : []), ...reader.skipped],
    faults: reader.faults,
  };
});
