import { describe, expect, it } from 'vitest';
import { check } from '../support/findings';

const PAGES = { 'docs/rules.md': 'Text.\n', 'docs/my file.md': 'Text.\n', 'config/prod.json': '{}' };
const inEntry = (text: string, only = 'reference/') => check({ 'CLAUDE.md': `${text}\n`, ...PAGES }, { only });
const fixOf = (text: string) => inEntry(text, 'reference/misread-import')[0]!.fixes![0]!;

describe('an import that is spelt another way', () => {
  it.each([
    ['@"docs/my file.md"', '@docs/my\\ file.md'],
    ['@docs\\rules.md', '@docs/rules.md'],
    ['＠docs/rules.md', '@docs/rules.md'],
    ['@import docs/rules.md', '@docs/rules.md'],
    ['@/docs/rules.md', 'docs/rules.md'],
  ])('%s', (written, mended) => {
    const findings = inEntry(written);
    expect(findings).toHaveLength(1);
    expect(findings[0]!.fixes![0]!.changes()).toMatchObject([{ text: mended }]);
  });
});

it.each(['不要读取@config/prod.json。', 'Never edit (@docs/rules.md).', '见@docs/rules.md:10-20'])(
  'does not make %s load unasked',
  (text) => {
    expect(fixOf(text).isSafe).toBe(false);
  },
);

it('points out a missing import whose name might be an example', () => {
  expect(inEntry('@docs/a.md')).toMatchObject([{ rule: 'reference/broken-import', severity: 'info' }]);
});

it('does not also take @file: for an import', () => {
  const rules = inEntry('@file:gone.md and @file:~/.ssh/id_rsa', '').map(({ rule }) => rule);
  expect(rules).toContain('security/at-protected-path');
  expect(rules.filter((rule) => rule === 'reference/broken-import' || rule === 'security/protected-file')).toEqual([]);
});

it.each([
  ['# Notes\n\nSummarise.\n', 'info'],
  ['---\nname: notes\ndescripton: Summarises.\n---\nText.\n', 'info'],
  ['\n---\nname: notes\ndescription: Summarises. Use after a meeting.\n---\n', 'warning'],
])('points out the Claude Code skill %j', (text, severity) => {
  expect(check({ '.claude/skills/notes/SKILL.md': text }, { only: 'skill/' })).toMatchObject([{ severity }]);
});

it('an import past the limit is not blamed on its spelling', () => {
  const files = { 'CLAUDE.md': `${'@a.md\n'.repeat(2001)}@b.md\n`, 'a.md': '# A', 'b.md': '# B' };
  const rules = check(files).map(({ rule }) => rule);
  expect(rules).toContain('file/import-limit');
  expect(rules).not.toContain('reference/misread-import');
});
