// Which files an agent has before it together with a given file.
import type { Agent, Load } from '../../agents/agent';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { getOrCompute, memoize } from '../../common/memo';
import { isInside, joinPath, nameOf, parentOf } from '../../common/paths';
import { findDates } from '../../language/dates';
import { type ContextFile, describeFile } from '../../layers/context-file';
import type { Project } from '../../layers/project';
import type { Workspace } from '../../workspace/workspace';

export interface Companion {
  readonly file: ContextFile;
  /** The agents that receive both. Absent for memory, which an agent reads on its own. */
  readonly agents?: readonly Agent[];
}

/** Without a limit, the work would grow with the square of the files that load together. */
export const MAX_FILES_COMPARED = 250;

const ORDER_IN_FOLDER = ['entry', 'rule', 'local'];
const MAX_MEMORY_COMPANIONS = 20;
const RECORD_NAME =
  /20\d{6}|(?<![a-z])(?:backups?|archived?|logs?|reports?|transcripts?|sessions?)(?![a-z])|备份|归档|日志|报告/i;

/** Files that arrive only when needed, on top of whatever the agent started with. */
function isOnDemand({ kind, layer }: ContextFile): boolean {
  return !INSTRUCTION_KINDS.includes(kind) || layer === 3;
}

/** Upper layers first, then outer folders. In one folder: what is shared by import, the entry file, its additions. */
function rankOf({ layer, folder, kind }: ContextFile): number {
  return (layer ?? 0) * 1e6 + (layer === 1 ? 0 : folder.length * 10) + ORDER_IN_FOLDER.indexOf(kind);
}

function isAbove(other: ContextFile, file: ContextFile, loadsFirst: boolean): boolean {
  if (other.realPath === file.realPath || (file.isOutside && !other.isOutside)) return false;
  const lead = rankOf(file) - rankOf(other);
  return lead === 0 ? loadsFirst : lead > 0;
}

/** An import is described from its importer, which spares a search of the whole project on every edit. */
function filesOf(project: Project, { loaded }: Load): ContextFile[] {
  const files = new Map<string, ContextFile>();
  for (const { path, importedBy } of loaded) {
    const importer = importedBy === undefined ? undefined : (files.get(importedBy) ?? project.fileAt(importedBy));
    const file = importer ? describeFile(project.workspace, { path, kind: 'import' }, importer) : project.fileAt(path);
    if (file) files.set(path, file);
  }
  return [...files.values()];
}

function oncePerFile<Value>(find: (project: Project, file: ContextFile) => Value): typeof find {
  const finderFor = memoize((project: Project) => memoize((file: ContextFile) => find(project, file)));
  return (project, file) => finderFor(project)(file);
}

interface Session {
  readonly agent: Agent;
  readonly files: readonly ContextFile[];
  /** Where each real file first stands among them. */
  readonly places: ReadonlyMap<string, number>;
}

function sessionOf(project: Project, agent: Agent, folder: string): Session {
  const files = filesOf(project, project.load(agent, project.startIn(folder)));
  return { agent, files, places: new Map(files.map(({ realPath }, at) => [realPath, at] as const).reverse()) };
}

const sessionsIn = memoize((project: Project) => {
  const byFolder = new Map<string, Session[]>();
  const start = (folder: string) => project.activeAgents().map(({ agent }) => sessionOf(project, agent, folder));
  return (folder: string) => getOrCompute(byFolder, folder, start);
});

interface Company {
  readonly agent: Agent;
  readonly above: readonly ContextFile[];
  /** This is the first file that the agent loads past the limit. */
  readonly passesLimit: boolean;
}

/** For each active agent that reads this file, the files above it that the agent has too. */
function findSessions(project: Project, file: ContextFile): Company[] {
  if (file.isSample) return [];
  const { root } = project.workspace;
  const folder = isInside(root, file.folder) && !isOnDemand(file) ? file.folder : root;
  return sessionsIn(project)(folder).flatMap(({ agent, files, places }) => {
    const place = places.get(file.realPath) ?? -1;
    if (place < 0 && !isOnDemand(file)) return [];
    const above = files
      .slice(0, MAX_FILES_COMPARED)
      .filter((other, at) => isAbove(other, files[place] ?? file, at < place));
    return [{ agent, above, passesLimit: place === MAX_FILES_COMPARED }];
  });
}

/** A log tells of one day or one run, and a backup of how things were. Neither says what holds now. */
export function isLog({ workspace }: Project, { kind, path }: ContextFile): boolean {
  return kind === 'memory' && isLogPath(workspace, path);
}

function isLogPath({ root }: Workspace, path: string): boolean {
  const folder = parentOf(path) === root ? '' : nameOf(parentOf(path));
  return findDates(nameOf(path)).length > 0 || RECORD_NAME.test(`${folder}/${nameOf(path)}`);
}

/** The index of a memory file and, unless it is a log or that index, the notes beside it. */
function memoryAbove(project: Project, file: ContextFile): ContextFile[] {
  const folder = parentOf(file.path);
  const beside = (isLog(project, file) || nameOf(file.path) === 'MEMORY.md' ? [] : project.workspace.list(folder))
    .map(({ name }) => joinPath(folder, name))
    .filter((path) => path.endsWith('.md') && path < file.path && !isLogPath(project.workspace, path));
  const index = /\/memory$/.test(folder)
    ? [joinPath(parentOf(folder), 'MEMORY.md'), joinPath(folder, 'MEMORY.md')]
    : [];
  return [...index, ...beside.slice(0, MAX_MEMORY_COMPANIONS)]
    .filter((other) => project.workspace.isFile(other))
    .flatMap((other) => project.fileAt(other) ?? [])
    .filter(({ kind }) => kind === 'memory');
}

/** The files that rank above this one and that some agent has together with it, each real file once. */
function findCompanions(project: Project, file: ContextFile): Companion[] {
  const companions = new Map<string, { file: ContextFile; agents?: Agent[] }>();
  for (const { agent, above } of sessionsWith(project, file)) {
    for (const other of above.filter(({ kind }) => kind !== 'memory')) {
      getOrCompute(companions, other.realPath, () => ({ file: other, agents: [] })).agents?.push(agent);
    }
  }
  if (file.kind === 'memory')
    for (const other of memoryAbove(project, file)) companions.set(other.realPath, { file: other });
  companions.delete(file.realPath);
  return [...companions.values()];
}

export const sessionsWith = oncePerFile(findSessions);
export const companionsAbove = oncePerFile(findCompanions);
