import { expect, it } from 'vitest';
import { projectOf } from '../../server/src/layers/project';
import { app, inMemory } from '../support/tree';

const projectWith = (...names: string[]) =>
  projectOf(inMemory(app(Object.fromEntries(names.map((name) => [name, 'a'])))).workspace);

it.each([
  [['api/AGENTS.md'], ['codex']],
  [['.gemini/GEMINI.md'], ['gemini-cli']],
  [['opencode.jsonc'], ['opencode']],
  [['.github/instructions/plain.md'], ['copilot-cli', 'copilot-vscode']],
  [['.cursor/rules/plain.md'], ['cursor']],
  [
    ['SOUL.md', 'AGENTS.md'],
    ['codex', 'openclaw'],
  ],
  [['docs/agents.md', '.github/CONTRIBUTING.md', '.agents/skills/a/SKILL.md'], []],
])('tells the agents in use from %j', (names, ids) => {
  expect(
    projectWith(...names)
      .activeAgents()
      .map(({ agent }) => agent.id),
  ).toEqual(ids);
});

it('takes near misses for context files, but not ordinary pages', () => {
  const project = projectWith(
    'agents.md',
    'docs/agents.md',
    'guide/gemini.md',
    '.cursor/rules/a.md',
    '.cursor/rules/README.md',
  );
  expect(project.files().map(({ path, kind }) => `${project.workspace.label(path)} ${kind}`)).toEqual([
    '.cursor/rules/a.md rule',
    'agents.md entry',
    'docs/agents.md doc',
  ]);
});
