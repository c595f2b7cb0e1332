import type { Agent, Listed, Part, Start } from '../agents/agent';
import { agentsOf } from '../agents/index';
import { sumOf } from '../common/collections';
import type { Layer } from '../common/kinds';
import { memoize } from '../common/memo';
import type { Language } from '../common/message';
import { nameOf } from '../common/paths';
import { documentOf } from '../document/document';
import { estimateTokens } from '../document/tokens';
import { describeFile } from '../layers/context-file';
import { inventoryOf } from '../layers/inventory';
import type { Project } from '../layers/project';
import type { Workspace } from '../workspace/workspace';
import { basisOf } from './labels';
import { masked } from './masking';
import type { AgentView, Place, ProjectView, Selection } from './types';

/** One agent started in one place, as one user sees it. */
export interface Session {
  readonly project: Project;
  readonly agent: Agent;
  readonly start: Start;
  readonly language: Language;
  /** An editor needs true paths to open files by. Anywhere else a path is printed, and is masked like other text. */
  readonly isForEditor?: boolean;
}

/** Those that the project uses, then those found at home. */
export function agentsInUse(project: Project): Agent[] {
  const active = project.activeAgents().toSorted((a, b) => Number(a.isHomeOnly) - Number(b.isHomeOnly));
  return active.map(({ agent }) => agent);
}

function rankedAgents(project: Project): Agent[] {
  return [...new Set([...agentsInUse(project), ...agentsOf(project.workspace)])];
}

export function openSession(project: Project, selection: Selection, language: Language): Session {
  const agents = rankedAgents(project);
  const agent = agents.find(({ id }) => id === selection.agent) ?? (agents[0] as Agent);
  const defaults = project.startIn(selection.cwd);
  const start = {
    cwd: defaults.cwd,
    touched: selection.touched ?? [],
    contextWindow: selection.contextWindow ?? defaults.contextWindow,
    profile: selection.profile ?? defaults.profile,
  };
  return { project, agent, start, language };
}

/** A session for each active agent, and for the chosen one even if it is not in use. */
export function activeSessions(session: Session): Session[] {
  const agents = new Set([...session.project.activeAgents().map(({ agent }) => agent), session.agent]);
  return Array.from(agents, (agent) => ({ ...session, agent }));
}

export function placeOf(workspace: Workspace, path: string): Place {
  return { path, label: workspace.label(path) };
}

export function agentView(project: Project, agent: Agent, language: Language): AgentView {
  return {
    id: agent.id,
    name: agent.name,
    isActive: project.activeAgents().some((active) => active.agent === agent),
    basis: basisOf(agent)[language],
    profiles: agent.profiles?.(project.workspace) ?? [],
  };
}

export function projectView(session: Session): ProjectView {
  const { project, language } = session;
  const { workspace } = project;
  return masked(session, {
    root: workspace.root,
    name: nameOf(workspace.root),
    agents: rankedAgents(project).map((agent) => agentView(project, agent, language)),
    entryFolders: inventoryOf(workspace)
      .entryFolders.toSorted()
      .map((folder) => placeOf(workspace, folder)),
  });
}

/** A file that is sent whole has the same count here as everywhere else. */
export function tokensOfPart(workspace: Workspace, part: Part): number {
  const source = workspace.read(part.path);
  return source && source.text.trim() === part.text.trim() ? documentOf(source).tokens() : estimateTokens(part.text);
}

export function listingLine({ name, description }: Listed): string {
  return description ? `- ${name}: ${description}` : `- ${name}`;
}

export const tokensOfListed = memoize((listed: Listed): number => estimateTokens(listingLine(listed)));

export function layerOfPart(project: Project, part: Part): Layer {
  const imported = part.importedBy ? project.fileAt(part.path) : undefined;
  return (imported ?? describeFile(project.workspace, part)).layer ?? 1;
}

/** The listed skills count as specs. */
export function tokensByLayer({ project, agent, start }: Session): Record<Layer, number> {
  const tokens = { 1: 0, 2: 0, 3: sumOf(project.list(agent, start).listed, tokensOfListed), 4: 0 };
  for (const part of project.load(agent, start).loaded)
    tokens[layerOfPart(project, part)] += tokensOfPart(project.workspace, part);
  return tokens;
}

export function sessionTokens(session: Session): number {
  return sumOf(Object.values(tokensByLayer(session)), Number);
}
