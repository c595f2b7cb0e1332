import type { Agent } from '../../agents/agent';
import { agentsOf } from '../../agents/index';
import { joinMessages } from '../../common/message';
import { joinPath, nameOf, parentOf, relativePath } from '../../common/paths';
import type { ContextFile } from '../../layers/context-file';
import { type Fate, fateOf } from '../../layers/fate';
import type { Project } from '../../layers/project';
import type { FileRule, Fix } from '../rule';
import { agentsIn, homeStart, isNested } from '../sessions';

const EXACT_NAMES = ['SKILL.md', 'CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', 'GEMINI.md'];

/** Places where an agent will not look, with the place where it will. */
const MOVES: readonly (readonly [RegExp, string])[] = [
  [/\/\.claude\/(CLAUDE\.local\.md)$/, '/$1'],
  [/\/\.(?:gemini|codex|opencode)\/((?:GEMINI|AGENTS)\.md)$/, '/$1'],
  [/(\/\.claude\/rules\/.+)\.(?:mdc|MD)$/, '$1.md'],
  [/(\/\.cursor\/rules\/.+)\.md$/, '$1.mdc'],
  [/(\/\.github\/instructions\/.+)(?<!\.instructions)\.md$/, '$1.instructions.md'],
  [/(\/skills\/(?!SKILL\.md)[^/]+)\.md$/, '$1/SKILL.md'],
];

function properPathOf(path: string): string | undefined {
  const name = EXACT_NAMES.find((exact) => exact.toLowerCase() === nameOf(path).toLowerCase());
  const spelt = name ? joinPath(parentOf(path), name) : path;
  const move = MOVES.find(([pattern]) => pattern.test(spelt));
  const proper = move ? spelt.replace(...move) : spelt;
  return proper === path ? undefined : proper;
}

function renameFixes({ workspace }: Project, { path }: ContextFile): Fix[] {
  const newPath = properPathOf(path);
  if (!newPath || workspace.kindOf(newPath)) return [];
  const name = relativePath(parentOf(path), newPath);
  return [
    {
      title: { en: `Rename to ${name}`, zh: `重命名为 ${name}` },
      isSafe: false,
      changes: () => [{ kind: 'rename', path, newPath }],
    },
  ];
}

/** Whether the file lies among this agent's own, so that the author must have written it for this agent. */
function isMeantFor(project: Project, agent: Agent, { path }: ContextFile): boolean {
  const fromRoot = `/${relativePath(project.workspace.root, path)}`;
  return agent.projectFiles.some(([pattern]) => pattern.test(fromRoot));
}

const isPassedOver = ({ state, skip }: Fate): boolean =>
  state === 'not-loaded' && (!skip || skip.reason === 'not-read' || skip.reason === 'outside');

export const unreadFile: FileRule = {
  id: 'loading/unread-file',
  severity: 'warning',
  kinds: ['global', 'entry', 'local', 'rule', 'skill'],
  *check({ project, file, document }) {
    if (file.isSample || document.text.trim() === '' || /^readme\./i.test(nameOf(file.path))) return;
    const start = homeStart(project, file);
    const isPassedOverBy = (agent: Agent): boolean =>
      isPassedOver(fateOf(project, agent, file, start)) &&
      (!isNested(project, file) || isPassedOver(fateOf(project, agent, file)));
    const agents = agentsIn(project);
    if (!agents.every(isPassedOverBy)) return;
    const isMisspelt = nameOf(file.path) !== 'SKILL.md' && nameOf(file.path).toLowerCase() === 'skill.md';
    const outcomes = agents.map((agent) => ({ agent, fate: fateOf(project, agent, file, start) }));
    const blamed =
      outcomes.find(({ fate }) => fate.skip) ??
      outcomes.find(({ agent }) => isMisspelt || isMeantFor(project, agent, file));
    // Another agent's file is no mistake just because that agent is not being checked.
    if (
      !blamed ||
      !agentsOf(project.workspace).every(
        (agent) =>
          agents.includes(agent) || !isMeantFor(project, agent, file) || blamed.fate.skip || isPassedOverBy(agent),
      )
    )
      return;
    yield {
      span: document.firstLine,
      agents: [blamed.agent],
      message: joinMessages(blamed.fate.detail, blamed.fate.remedy),
      fixes: renameFixes(project, file),
    };
  },
};
