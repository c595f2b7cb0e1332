// Where new text has to go for an agent to read it.
import { isInside, joinPath, nameOf } from '../common/paths';
import { inventoryOf } from '../layers/inventory';
import type { Project } from '../layers/project';
import { variableOf } from '../workspace/config';
import type { Workspace } from '../workspace/workspace';

interface Places {
  /** The entry files that it reads at the root. The first is the one that we create. */
  readonly entries: readonly [string, ...string[]];
  /** An entry file that hides the others. */
  readonly strongest?: readonly string[];
  /** Its home folder, the variable that moves it, and its global file there. */
  readonly home?: readonly [folder: string, variable: string, globalFile: string];
}

const COPILOT_FILE = '.github/copilot-instructions.md';

const PLACES: Readonly<Record<string, Places>> = {
  'claude-code': { entries: ['CLAUDE.md', '.claude/CLAUDE.md'], home: ['~/.claude', 'CLAUDE_CONFIG_DIR', 'CLAUDE.md'] },
  hermes: {
    entries: ['AGENTS.md', 'CLAUDE.md', '.cursorrules'],
    strongest: ['.hermes.md', 'HERMES.md'],
    home: ['~/.hermes', 'HERMES_HOME', 'SOUL.md'],
  },
  codex: { entries: ['AGENTS.md'], home: ['~/.codex', 'CODEX_HOME', 'AGENTS.md'] },
  'gemini-cli': { entries: ['GEMINI.md'], home: ['~/.gemini', '', 'GEMINI.md'] },
  opencode: { entries: ['AGENTS.md', 'CLAUDE.md'], home: ['~/.config/opencode', 'OPENCODE_CONFIG_DIR', 'AGENTS.md'] },
  'copilot-cli': {
    entries: ['AGENTS.md', COPILOT_FILE, 'CLAUDE.md', 'GEMINI.md'],
    home: ['~/.copilot', 'COPILOT_HOME', 'copilot-instructions.md'],
  },
  'copilot-vscode': { entries: ['AGENTS.md', COPILOT_FILE] },
  cursor: { entries: ['AGENTS.md', 'CLAUDE.md', '.cursorrules'] },
  openclaw: { entries: ['AGENTS.md'], home: ['~/.openclaw/workspace', 'OPENCLAW_WORKSPACE_DIR', 'SOUL.md'] },
};

const DEFAULT_AGENT = 'claude-code';
const MAX_POINTER_CHARACTERS = 200;

/** The agents to write for: those of the project, else those of the home folder, else the default one. */
export function agentsToServe(project: Project): string[] {
  const known = project.activeAgents().filter(({ agent }) => agent.id in PLACES);
  const own = known.filter(({ isHomeOnly }) => !isHomeOnly);
  const ids = (own.length > 0 ? own : known).map(({ agent }) => agent.id);
  return ids.length > 0 ? ids : [DEFAULT_AGENT];
}

/** The agent's entry file at the root, which need not exist. */
export function entryFileOf(workspace: Workspace, agentId: string): string {
  const { entries, strongest = [] } = PLACES[agentId] ?? { entries: ['AGENTS.md'] };
  const present = [...strongest, ...entries].find((name) => workspace.isFile(joinPath(workspace.root, name)));
  return joinPath(workspace.root, present ?? entries[0]);
}

function defersTo(text: string, name: string): boolean {
  return (
    text.includes(`@${name}`) ||
    text.includes(`@./${name}`) ||
    (text.length < MAX_POINTER_CHARACTERS && text.includes(name))
  );
}

/** The root's entry file that holds the project's rules: a CLAUDE.md that only imports AGENTS.md does not. */
export function mainEntryFile(project: Project): string {
  const { workspace } = project;
  const wanted = agentsToServe(project).map((id) => entryFileOf(workspace, id));
  const present = [...wanted, ...Object.keys(PLACES).map((id) => entryFileOf(workspace, id))].filter((path) =>
    workspace.isFile(path),
  );
  const textOf = (path: string): string => workspace.read(path)?.text ?? '';
  const [first = wanted.find((path) => nameOf(path) === 'AGENTS.md') ?? (wanted[0] as string)] = present;
  return present.find((path) => path !== first && defersTo(textOf(first), nameOf(path))) ?? first;
}

function homeFolderOf(workspace: Workspace, agentId: string): string | undefined {
  const [folder, variable = ''] = PLACES[agentId]?.home ?? [];
  return folder && workspace.resolve(workspace.home, variableOf(workspace, variable) ?? folder);
}

/** The agent's global file, which need not exist. Some agents have none. */
export function globalFileOf(workspace: Workspace, agentId: string): string | undefined {
  const folder = homeFolderOf(workspace, agentId);
  const name = PLACES[agentId]?.home?.[2];
  if (!folder || !name) return undefined;
  const usual = joinPath(folder, name);
  const declared = [...inventoryOf(workspace).inHome].find(([{ id }]) => id === agentId)?.[1] ?? [];
  const others = declared.filter(({ path }) => nameOf(path) === name && isInside(workspace.home, path));
  const inHome = agentId === 'claude-code' ? [joinPath(workspace.home, name)] : [];
  return [usual, ...others.map(({ path }) => path), ...inHome].find((path) => workspace.isFile(path)) ?? usual;
}

/** `.agents/skills` serves every agent but Claude Code. */
export function skillsFolderIn(folder: string, agentIds: readonly string[]): string {
  return joinPath(folder, agentIds.includes('claude-code') ? '.claude/skills' : '.agents/skills');
}

export function specsFolderIn(workspace: Workspace, folder: string): string {
  const folders = ['specs', 'design', 'docs'].map((name) => joinPath(folder, name));
  return folders.find((path) => workspace.isFolder(path)) ?? joinPath(folder, 'specs');
}
