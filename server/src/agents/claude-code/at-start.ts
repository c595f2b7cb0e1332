import type { FileKind } from '../../common/kinds';
import { foldersUpFrom, isInside, joinPath } from '../../common/paths';
import { perRevision } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import type { Fault, Skip } from '../agent';
import { duplicateSkip } from '../steps/file-skips';
import { agentsMdPathsIn, agentsMdSkip, modeOf, modeSkip } from './agents-md';
import { checkoutOf, FOLDER, managedFolderOf, userFolderOf } from './places';
import { type Entry, Reader } from './reader';
import { type RuleEntry, readRules } from './rules';
import { textOf } from './text';
import { unreadFilesIn } from './unread-files';

/** What Claude Code reads when it starts in a folder. */
export interface Opening {
  /** In prompt order. */
  readonly entries: readonly Entry[];
  /** The rules that wait for a matching file: the user's, and those of the starting folder and above. */
  readonly userScoped: readonly RuleEntry[];
  readonly projectScoped: readonly RuleEntry[];
  /** The nearest CLAUDE.md that loads, which switches the AGENTS.md fallback off. */
  readonly rival?: string;
  readonly skipped: readonly Skip[];
  readonly faults: readonly Fault[];
}

export const SHARED_NAMES = ['CLAUDE.md', `${FOLDER}/CLAUDE.md`];
export const LOCAL_NAME = 'CLAUDE.local.md';

export function isClaudeMd({ kind }: Entry): boolean {
  return kind === 'entry' || kind === 'local';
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

function readFolder(reader: Reader, folder: string, met: Map<string, string>): RuleEntry[] {
  const { workspace, cwd } = reader;
  const { root, main } = checkoutOf(workspace, cwd);
  const read = (name: string, kind: FileKind): Entry[] => reader.read(joinPath(folder, name), kind, 'approved', met);
  reader.skipped.push(...unreadFilesIn(workspace, folder));
  if (isInside(main, root) && isInside(main, folder) && !isInside(root, folder)) {
    const passedOver = SHARED_NAMES.map((name) => joinPath(folder, name)).filter((path) => workspace.isFile(path));
    reader.skipped.push(...passedOver.map(worktreeSkip));
    return read(LOCAL_NAME, 'local');
  }
  // ~/.claude holds user files or none, even where a variable has moved those.
  if (folder === workspace.home) return [...read('CLAUDE.md', 'entry'), ...read(LOCAL_NAME, 'local')];
  return [
    ...SHARED_NAMES.flatMap((name) => read(name, 'entry')),
    ...readRules(reader, { path: joinPath(folder, `${FOLDER}/rules`), base: folder, reach: 'approved' }, met),
    ...read(LOCAL_NAME, 'local'),
  ];
}

function readUserFolder(reader: Reader, met: Map<string, string>): RuleEntry[] {
  const folder = userFolderOf(reader.workspace);
  return [
    ...reader.read(joinPath(folder, 'CLAUDE.md'), 'global', 'anywhere', met),
    ...readRules(reader, { path: joinPath(folder, 'rules'), base: reader.cwd, reach: 'anywhere' }, met),
  ];
}

/** The first of `entries` whose text is that of the file. */
export function twinOf(workspace: Workspace, path: string, entries: readonly Entry[]): Entry | undefined {
  const source = workspace.read(path);
  return source && entries.find((entry) => textOf(entry.source).text === textOf(source).text);
}

export const openingOf = perRevision((workspace, cwd: string): Opening => {
  const reader = new Reader(workspace, cwd);
  const met = new Map<string, string>();
  const mode = modeOf(workspace, cwd);
  const managed = reader.read(joinPath(managedFolderOf(workspace), 'CLAUDE.md'), 'global', 'anywhere', met);
  const user = readUserFolder(reader, met);
  const folders = foldersUpFrom(cwd)
    .reverse()
    .map((folder) => ({ folder, own: readFolder(reader, folder, met) }));
  const project = folders.flatMap(({ own }) => own);
  const rival = project.findLast(isClaudeMd)?.path;

  const readAgentsMd = (path: string): Entry[] => {
    const isMet = met.has(workspace.realPath(path));
    const twin = rival === undefined ? undefined : twinOf(workspace, path, [...user, ...project]);
    const skip =
      (isMet ? undefined : agentsMdSkip(workspace, path, mode, rival)) ??
      (twin && duplicateSkip(workspace, 'Claude Code', path, twin.path));
    if (skip) reader.skipped.push(skip);
    return skip ? [] : reader.read(path, 'entry', 'approved', met);
  };
  const found: RuleEntry[] = [
    ...user,
    ...folders.flatMap(({ folder, own }) => [...own, ...agentsMdPathsIn(workspace, folder).flatMap(readAgentsMd)]),
  ];
  const unscoped = found.filter(({ scope }) => !scope);
  const isManagedOnly = mode.value === 'managed-only';
  return {
    entries: isManagedOnly ? managed : [...managed, ...unscoped],
    userScoped: user.filter(({ scope }) => scope),
    projectScoped: project.filter(({ scope }) => scope),
    rival,
    skipped: [...(isManagedOnly ? unscoped.map(({ path }) => modeSkip(path, mode)) : []), ...reader.skipped],
    faults: reader.faults,
  };
});
