import type { Agent, Import } from '../../agents/agent';
import { MAX_IMPORTS } from '../../common/limits';
import { parentOf } from '../../common/paths';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';
import type { ContextFile } from '../../layers/context-file';
import { inventoryOf, isAmongFilesOf } from '../../layers/inventory';
import type { Project } from '../../layers/project';
import { isProtected } from '../../workspace/protected-paths';
import type { Workspace } from '../../workspace/workspace';
import { proseBlockAt } from './mentions';

export interface AgentImport extends Import {
  readonly agent: Agent;
}

/** An `@` before the name of a real file, which some agent still does not import. */
export interface NearMiss {
  /** The `@` and the path that was meant. */
  readonly span: Span;
  readonly written: string;
  readonly target: string;
  readonly agents: readonly Agent[];
}

const MEANT_PATH =
  /(?<![\\@]|~~)[@＠](?![\\/]{2})(?:import )?(?:["'“]([^\r\n"'”]{1,200})["'”]|([^\s@`][^\r\n@`]{0,200}?\.[A-Za-z]{1,8})(?![\w/-]|\.\w))/g;

/** A backslash that escapes nothing is a Windows separator. */
const pathIn = (match: RegExpExecArray): string =>
  (match[1] ?? match[2] ?? '').replace(/\\(?=[A-Za-z\d\u3400-\u9fff])/g, '/');

function readsFile(project: Project, agent: Agent, file: ContextFile): boolean {
  const { workspace } = project;
  const importer = file.importedBy === undefined ? undefined : project.fileAt(file.importedBy);
  if (importer) return readsFile(project, agent, importer);
  if (file.isOutside) {
    const own = [...(inventoryOf(workspace).inHome.get(agent) ?? []), ...project.load(agent).loaded];
    return own.some(({ path }) => path === file.path);
  }
  return isAmongFilesOf(workspace, agent, file.path);
}

/** The active agents that would follow imports in this file, under any of its names. */
export function importingAgentsOf(project: Project, file: ContextFile): Agent[] {
  const names = project.aliasesOf(file);
  return project
    .activeAgents()
    .map(({ agent }) => agent)
    .filter((agent) => agent.importsOf && names.some((name) => readsFile(project, agent, name)));
}

export function importsBy({ workspace }: Project, agents: readonly Agent[], file: ContextFile): AgentImport[] {
  return agents.flatMap((agent) =>
    (agent.importsOf?.(workspace, file.path, workspace.root) ?? []).map((found) => ({ ...found, agent })),
  );
}

/** Each `@` in prose that stands before the name of a readable file. */
function meantImportsIn(workspace: Workspace, file: ContextFile, document: Document): Omit<NearMiss, 'agents'>[] {
  return Array.from(document.text.matchAll(MEANT_PATH)).flatMap((match) => {
    if (!proseBlockAt(document, match.index)) return [];
    const written = pathIn(match);
    const target = workspace.resolve(parentOf(file.realPath), written.replaceAll('\\ ', ' '));
    const span = { start: match.index, end: match.index + match[0].length };
    return workspace.isFile(target) && !isProtected(workspace, target) ? [{ span, written, target }] : [];
  });
}

export function nearMissesIn(project: Project, file: ContextFile, document: Document): NearMiss[] {
  const { workspace } = project;
  const meant = meantImportsIn(workspace, file, document);
  if (meant.length === 0) return [];
  // Past the limit imports are not followed, which says nothing of how they are written.
  const readers = importingAgentsOf(project, file).flatMap((agent) => {
    const imports = importsBy(project, [agent], file);
    if (imports.length > MAX_IMPORTS) return [];
    const reaching = imports.filter(({ target }) => workspace.isFile(target));
    return [{ agent, starts: new Set(reaching.map(({ span }) => span.start)) }];
  });
  return meant.flatMap((one) => {
    const missing = readers.filter(({ starts }) => !starts.has(one.span.start)).map(({ agent }) => agent);
    return missing.length > 0 ? [{ ...one, agents: missing }] : [];
  });
}
