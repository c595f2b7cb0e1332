import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, it } from 'vitest';
import { expansionCountOf, globTest } from '../../server/src/common/globs';
import { check } from '../support/findings';

const BRACE_BOMB = '{a,b}'.repeat(40);

it.each([
  [`${'*a'.repeat(30)}b`, 'a'.repeat(200), `${'a'.repeat(200)}b`],
  [`${'*{a,c}'.repeat(9)}b`, 'a'.repeat(200), `${'a'.repeat(200)}b`],
  [`${'**/a/'.repeat(20)}b`, `${'a/'.repeat(60)}a`, `${'a/'.repeat(60)}b`],
  ['/**/x/**/*.*.md', '/home/x/a.b.md/c', '/home/x/a.b.md'],
  ['(a+)+b', 'a'.repeat(200), '(a+)+b'],
])('matches %s without backtracking', (glob, other, meant) => {
  expect([other, meant].map(globTest([glob]))).toEqual([false, true]);
});

it('gives the same answers as picomatch where a glob has many wildcards', () => {
  const part = fc.constantFrom('**', '*', '*a', 'a*', '*a*b', '{a,b}*', '?*', '[ab]*', 'a', '*.{a,b{a,b}}');
  const glob = fc.array(part, { minLength: 3, maxLength: 5 }).map((parts) => `**/${parts.join('/')}/*`);
  const name = fc.constantFrom('a', 'b', 'ab', 'aab', '.a', 'a.ba');
  const path = fc.array(name, { minLength: 3, maxLength: 7 }).map((names) => names.join('/'));
  const property = fc.property(glob, path, (written, tested) => {
    expect(globTest([written])(tested)).toBe(picomatch(written, { dot: true })(tested));
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
});

it.each([
  ['a,b', 1],
  ['{a,b}/{c,d,e}', 6],
  ['{a,b{c,d}}{e,f}', 6],
  [BRACE_BOMB, 2 ** 40],
])('counts the expansions of %s', (glob, count) => {
  expect(expansionCountOf(glob)).toBe(count);
});

const placesOf = (glob: string) => ({
  '.claude/rules/r.md': `---\npaths: "${glob}"\n---\nUse tabs.`,
  '.claude/settings.json': JSON.stringify({ claudeMdExcludes: [glob] }),
  '.context-layers.json': JSON.stringify({ kinds: { [glob]: 'spec' } }),
  '.cursor/rules/r.mdc': `---\nglobs: ${glob}\n---\nUse tabs.`,
  '.github/instructions/r.instructions.md': `---\napplyTo: "${glob}"\n---\nUse tabs.`,
  'opencode.json': JSON.stringify({ instructions: [glob] }),
});

it.each([BRACE_BOMB, 'a'.repeat(1_001)])('names the limit wherever a glob passes it (%#)', (glob) => {
  const findings = check(placesOf(glob), { only: 'file/glob-limit' });
  expect(findings.map(({ file }) => file)).toEqual(Object.keys(placesOf(glob)));
  expect(findings[0]?.message.en).toContain('1,000');
});

it('is quiet about a glob within the limits', () => {
  expect(check(placesOf('{a,b}'.repeat(9)), { only: 'file/glob-limit' })).toEqual([]);
});
