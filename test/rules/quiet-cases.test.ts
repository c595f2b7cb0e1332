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

it('only advises that a page is too long to check', () => {
  const long = 'Fixed a fault.\n'.repeat(40_000);
  const files = { 'CLAUDE.md': 'See docs/history.md.', 'docs/history.md': long };
  expect(outline(files, { only: 'file/' })).toEqual(['info file/limit']);
});

it.each([
  ['Review @file: src/main.go:2-3, please.', 1],
  ['请审查 @folder： src，谢谢。', 1],
  ['Type @file: and a name.', 0],
  ['Review @file:src/main.go now.', 0],
])('finds a space that undoes a reference in %j %i times', (text, count) => {
  expect(outline({ 'a.prompt.md': text, 'src/main.go': 'a\nb\nc\n' }, { only: 'reference/at-space' })).toHaveLength(
    count,
  );
});

it('only advises on front matter that no agent reads', () => {
  expect(outline({ 'specs/tax.md': '---\ntitle: [a\nb: ]]\n---\n' })).toEqual(['info file/front-matter']);
});

it.each([
  ['docs/tax.md', 'warning'],
  ['src/tax.ts', 'info'],
])('weighs a comma that keeps %s from being imported', (path, severity) => {
  const files = { 'CLAUDE.md': `见 @${path}，然后测试。`, [path]: 'x' };
  expect(outline(files, { only: 'reference/' })).toEqual([`${severity} reference/misread-import`]);
});
