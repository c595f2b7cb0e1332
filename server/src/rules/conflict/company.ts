// Which files an agent has before it together with a given file.
import type { Agent } from '../../agents/agent';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { getOrCompute } from '../../common/memo';
import { isInside } from '../../common/paths';
import type { ContextFile } from '../../layers/context-file';
import type { Project } from '../../layers/project';

export interface Companion {
  readonly file: ContextFile;
  /** The agents that receive both. */
  readonly agents: readonly Agent[];
}

/** Files that arrive only when needed, on top of whatever the agent started with. */
function isOnDemand({ kind, layer }: ContextFile): boolean {
  return !INSTRUCTION_KINDS.includes(kind) || layer === 3;
}

/** Upper layers first, then outer folders; in one folder, the shared file before the one that imports or extends it. */
function rankOf({ layer, folder, kind }: ContextFile): number {
  return (layer ?? 0) * 1e6 + (layer === 1 ? 0 : folder.length * 10) + (kind === 'local' ? 2 : Number(kind === 'rule'));
}

function isAbove(other: ContextFile, file: ContextFile, loadsFirst: boolean): boolean {
  if (other.realPath === file.realPath || (file.isOutside && !other.isOutside)) return false;
  return rankOf(other) === rankOf(file) ? loadsFirst : rankOf(other) < rankOf(file);
}

/** The files that rank above this one and that some agent loads with it. */
export function companionsAbove(project: Project, file: ContextFile): Companion[] {
  if (file.isSample) return [];
  const { root } = project.workspace;
  const start = project.startIn(isInside(root, file.folder) && !isOnDemand(file) ? file.folder : root);
  const companions = new Map<string, { file: ContextFile; agents: Agent[] }>();
  for (const { agent } of project.activeAgents()) {
    const loaded = project.load(agent, start).loaded.flatMap(({ path }) => project.fileAt(path) ?? []);
    const place = loaded.findIndex(({ realPath }) => realPath === file.realPath);
    if (place < 0 && !isOnDemand(file)) continue;
    for (const [at, other] of loaded.entries()) {
      if (!isAbove(other, file, at < place)) continue;
      getOrCompute(companions, other.realPath, () => ({ file: other, agents: [] })).agents.push(agent);
    }
  }
  return [...companions.values()];
}
