import { describe, expect, it } from 'vitest';
import { check } from '../support/findings';
import { cli } from '../support/in-process';
import { inMemory } from '../support/tree';
import { AGENTS, CROWDS, PLACES, projectWith, TEXTS } from './inputs';
import { survive, surviveCheck } from './survive';

/** sweep.ts runs them at full size. */
const SIZE = 2_000;

const inProject = (files: Record<string, string>) => survive(inMemory(projectWith(files)), Object.keys(files)[0]);

const GROUPS = [
  ['entry', 'rule', 'skill', 'skill reference', 'subagent', 'memory', 'prompt', 'data file'],
  ['front matter', 'setting', 'persona', 'task list', 'artifact'],
];

describe.each(GROUPS)('in %s and its kin', (...names) => {
  const placed = (text: string) => Object.assign({}, ...names.map((name) => PLACES[name]!(text)));

  it.each(Object.entries(TEXTS))('%s leaves the other findings intact', async (_name, make) => {
    await surviveCheck(inMemory(projectWith(placed(make(SIZE)))));
  });

  it('all of them together break no command and not the server', async () => {
    await inProject(
      placed(
        Object.values(TEXTS)
          .map((make) => make(200))
          .join('\n\n'),
      ),
    );
  });
});

it.each(Object.entries(CROWDS))('a crowd of %s leaves the other findings intact', async (_name, make) => {
  await surviveCheck(inMemory(projectWith(make(20))));
});

const aliasBomb = [...'bcdefghij'].map((name, index) => `${name}: &${name} [${`*${'abcdefghi'[index]},`.repeat(9)}]`);

it.each([
  ['a 10 MB file', 'AGENTS.md', `${'word '.repeat(200)}\n`.repeat(10_000), '500,000 characters'],
  ['a 1 MB word', 'CLAUDE.md', 'a'.repeat(1_000_000), '500,000 characters'],
  ['10,000 nested quotes', 'CLAUDE.md', `${'>'.repeat(10_000)} a`, '60 levels'],
  ['long front matter', 'CLAUDE.md', `---\na: ${'b'.repeat(32_000)}\n---\n`, '32,000 characters'],
  ['an alias bomb', 'AGENTS.md', `---\na: &a [x]\n${aliasBomb.join('\n')}\n---\n`, 'alias'],
  ['a long .gitignore', '.gitignore', '*.log\n'.repeat(5_001), '5,000 lines'],
  ['a long line in .gitignore', '.gitignore', 'a'.repeat(100_000), '1,000 characters'],
  ['deep JSON', '.context-layers.json', '['.repeat(100_000), 'nested too deeply'],
  [
    'many globs',
    '.context-layers.json',
    JSON.stringify({ ignore: Array.from({ length: 20 }, (_, index) => `${index}${'{a,b}'.repeat(9)}`) }),
    '5,000',
  ],
])('names the limit that %s passes', async (_name, file, text, words) => {
  const { findingsOn } = await inProject({ [file]: text });
  expect(findingsOn(file).filter(({ message }) => message.includes(words))).not.toEqual([]);
});

it('checks a line of 200,000 Chinese characters to its end', async () => {
  const { rulesOn } = await inProject({ 'CLAUDE.md': `${TEXTS['one Chinese line']!(200_000)} [a](gone.md)` });
  expect(rulesOn('CLAUDE.md')).toContain('reference/broken-link');
});

it('names the limit of a YAML settings file', () => {
  const files = { '~/.hermes/config.yaml': '['.repeat(200_001) };
  expect(check(files, { agents: ['hermes'], only: 'file/limit' })[0]?.message.en).toContain('200,000');
});

it("points out a quoted number in Hermes' settings, which Hermes passes over", () => {
  const marked = (value: string) =>
    check({ '~/.hermes/config.yaml': `context_file_max_chars: ${value}\n` }, { agents: ['hermes'] }).map(
      ({ text }) => text,
    );
  expect(['50000', '"50000"'].map(marked)).toEqual([[], ['context_file_max_chars']]);
});

it('expands the start of an overlong prompt, and names the limit', async () => {
  const prompt = `@file:CLAUDE.md\n${'word '.repeat(100_000)}@file:package.json`;
  const { out, error } = await cli(inMemory(projectWith({ 'ask.prompt.md': prompt })), 'expand', 'ask.prompt.md');
  expect([out.includes('A shop.'), out.includes('vitest')]).toEqual([true, false]);
  expect(error).toContain('500,000');
});

it('counts nested imports against the limit', () => {
  const filesWith = (count: number) => ({
    'GEMINI.md': '@./a.md\n'.repeat(count),
    'a.md': '@./b.md\n'.repeat(49),
    'b.md': 'B',
  });
  const options = { agents: AGENTS, only: 'file/import-limit' };
  expect([40, 41].map((count) => check(filesWith(count), options).length)).toEqual([0, 1]);
});
