import { expect, it } from 'vitest';
import { check } from '../support/findings';

const outline = (...args: Parameters<typeof check>) =>
  check(...args).map(({ severity, rule }) => `${severity} ${rule}`);

it('takes numbered notes for a series, not for contradictions', () => {
  const notes = Array.from({ length: 30 }, (_, index) => `- item ${index}\n`).join('');
  expect(outline({ 'CLAUDE.md': 'See `memory/`.', 'memory/MEMORY.md': notes }, { only: 'conflict/' })).toEqual([]);
});

it('only advises on a script of a skill when no scripts folder exists at all', () => {
  const skill = '---\nname: sum\ndescription: Sums. Use when asked.\n---\nRun `scripts/total.py`.\n';
  expect(outline({ '.claude/skills/sum/SKILL.md': skill })).toEqual(['info skill/missing-file']);
});

it('only advises that a repository is not the OpenClaw workspace of this machine', () => {
  expect(outline({ 'AGENTS.md': 'Be good.', 'SOUL.md': 'Be kind.' }, { agents: ['openclaw'] })).toEqual([
    'info loading/unread-file',
  ]);
});

it('warns of a lone agents.md, which Codex does not read', () => {
  expect(outline({ 'agents.md': 'Run the tests.' })).toEqual(['warning loading/unread-file']);
});
