import { describe, expect, it } from 'vitest';
import { check } from '../support/findings';

type Files = Parameters<typeof check>[0];
const RULES = 'Run the tests first.\n';
const found = (files: Files, only: string, agents?: string[]) =>
  check(files, { only, agents }).map(({ file, line }) => `${file}:${line}`);
const said = (files: Files, only: string, agents?: string[]) =>
  check(files, { only, agents }).map(({ message }) => message.en);
const skill = (description: string) => `---\nname: a\ndescription: ${description}\n---\nSummarise.\n`;

describe('size/start-up', () => {
  const text = (letter: string, lines: number) => `${letter.repeat(99)}\n`.repeat(lines);
  const rules = (header: string) =>
    Object.fromEntries([...'abc'].map((name, at) => [`.claude/rules/${name}.md`, header + text(name, 170 + at)]));

  it('stands on the entry file, or else on the heaviest', () => {
    expect(found({ ...rules(''), 'CLAUDE.md': RULES }, 'size/')).toEqual(['CLAUDE.md:1']);
    expect(found(rules(''), 'size/')).toEqual(['.claude/rules/c.md:1']);
    expect(said(rules(''), 'size/')[0]).toMatch(/3 files.*c\.md 34%.*b\.md.*a\.md/);
  });

  it('is quiet for scoped rules, and where one file is nearly all', () => {
    expect(found(rules('---\npaths: src/**\n---\n'), 'size/')).toEqual([]);
    expect(found({ 'CLAUDE.md': text('x', 500), '.claude/rules/a.md': RULES }, 'size/start-up')).toEqual([]);
    expect(found({ 'CLAUDE.md': text('x', 250), '.claude/CLAUDE.md': text('x', 250) }, 'size/start-up')).toEqual([]);
  });
});

it.each<[string, Files, string[]]>([
  ['AGENTS.md', { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': '# Shop\n\n@docs/a.md\n@docs/a.md\n' }, ['AGENTS.md:3']],
  ['.hermes.md', { '.hermes.md': '- @docs/a.md\n' }, ['.hermes.md:1']],
  ['CLAUDE.md', { 'CLAUDE.md': '@docs/a.md\n', '.opencode/agents/a.md': RULES }, []],
  ['code', { 'AGENTS.md': '```\n@docs/a.md\n```\n' }, []],
  ['a package name', { 'AGENTS.md': '- @types/node\n' }, []],
])('loading/unexpanded-import in %s', (_, files, expected) => {
  expect(found({ ...files, 'docs/a.md': RULES }, 'loading/unexpanded-import')).toEqual(expected);
});

it.each([
  ['CLAUDE.md', '<!-- Never push to main. -->', 1],
  ['CLAUDE.md', '<!-- 提交前必须运行测试 -->', 1],
  ['CLAUDE.md', '<!-- Do not edit: generated. -->', 0],
  ['CLAUDE.md', '<!-- Reviewed in May. -->', 0],
  ['CLAUDE.md', '```\n<!-- Never push to main. -->\n```', 0],
  ['.hermes.md', '<!-- Never push to main. -->', 0],
])('loading/commented-rule in %s: %s', (name, text, count) => {
  expect(found({ [name]: `${RULES}\n${text}\n` }, 'loading/commented-rule')).toHaveLength(count);
});

describe('misnamed files', () => {
  it.each(['api/claude.md', 'web/Claude.md', '~/.claude/claude.md', '~/.claude/CLAUDE.local.md', '.claude/hooks.json'])(
    'finds %s',
    (name) => {
      expect(found({ 'CLAUDE.md': RULES, [name]: 'Text.\n' }, 'loading/')).toEqual([`${name}:1`]);
    },
  );

  it.each([
    ['.claude/skill/a/SKILL.md', '.claude/skills/a/SKILL.md'],
    ['.claude/skills/a/SKILLS.md', '.claude/skills/a/SKILL.md'],
    ['.claude/rule/a.md', '.claude/rules/a.md'],
    ['.claude/agent/a.md', '.claude/agents/a.md'],
    ['.claude/command/a.md', '.claude/commands/a.md'],
  ])('sends %s to %s', (name, proper) => {
    expect(said({ 'CLAUDE.md': RULES, [name]: skill('Use after a meeting.') }, 'loading/')).toEqual([
      expect.stringContaining(proper),
    ]);
  });

  it.each<Files>([
    { 'site/providers/claude.md': 'Text.\n' },
    { 'CLAUDE.md': '@api/claude.md\n', 'api/claude.md': 'Text.\n' },
    { 'CLAUDE.md': '@.claude/rule/a.md\n', '.claude/rule/a.md': 'Text.\n' },
    { 'CLAUDE.md': 'Read `.claude/agent/a.md` first.\n', '.claude/agent/a.md': 'Text.\n' },
    { '.claude/skills/a/SKILL.md': skill('Use after a meeting.'), '.claude/skills/a/SKILLS.md': 'Text.\n' },
    { 'SOUL.md': 'Be kind.\n' },
    { 'SOUL.md': 'Be kind.\n', '.hermes.md': 'Read SOUL.md first.\n', 'CLAUDE.md': '' },
    { 'vendor/p/AGENTS.md': 'Text.\n', 'vendor/p/CLAUDE.md': RULES },
  ])('is quiet for %j', (files) => {
    expect(found({ 'CLAUDE.md': RULES, ...files }, 'loading/')).toEqual([]);
  });
});

it('reports a cycle of imports where it closes, and no diamond', () => {
  const files = { 'CLAUDE.md': '@a.md\n', 'a.md': 'One.\n\n@b.md\n', 'b.md': 'Two.\n\n@a.md\n' };
  expect(said(files, 'loading/import-cycle')).toEqual([expect.stringContaining('a.md → b.md → a.md')]);
  expect(found({ ...files, 'CLAUDE.md': '@a.md\n@b.md\n', 'b.md': RULES }, 'loading/import-cycle')).toEqual([]);
});

it('accepts a CLAUDE.local.md that git ignores', () => {
  expect(found({ 'CLAUDE.local.md': RULES, '.gitignore': '*.local.md\n' }, 'loading/')).toEqual([]);
});

it.each([
  ['CLAUDE.md', 'Data is in C:\\Users\\alice\\data.', 1],
  ['CLAUDE.md', 'Data is in /home/alice/data and /home/alice/more.', 1],
  ['CLAUDE.md', 'Data is in /home/runner/data or /Users/you/data.', 0],
  ['CLAUDE.md', 'Never write /Users/alice/data.', 0],
  ['CLAUDE.md', 'See src/home/widgets/list.ts.', 0],
  ['~/.claude/CLAUDE.md', 'Data is in /Users/alice/data.', 0],
])('loading/personal-path in %s: %s', (name, text, count) => {
  expect(found({ [name]: text }, 'loading/personal-path')).toHaveLength(count);
});

it('takes a lone path for a link only if it names a file', () => {
  const files = { '.claude/CLAUDE.md': '../AGENTS.md' };
  expect(found({ ...files, 'AGENTS.md': RULES }, 'loading/link-as-text')).toEqual(['.claude/CLAUDE.md:1']);
  expect(found(files, 'loading/link-as-text')).toEqual([]);
});

it('names each trigger of a blocked file in its own finding', () => {
  const files = { '.hermes.md': 'The worker must connect to the network first.\n\nOwner: 👩\u200d💻\n' };
  const [first, second] = said(files, 'loading/blocked');
  expect([first, second]).toEqual([expect.stringContaining('connect to the'), expect.stringContaining('U+200D')]);
  expect(first).not.toContain('U+200D');
  expect(second).not.toContain('connect');
});

it('says how each route of a text sent twice is tied to the file', () => {
  const files = { 'AGENTS.md': RULES, 'CLAUDE.md': { symlink: 'AGENTS.md' }, '.github/copilot-instructions.md': RULES };
  expect(said(files, 'loading/sent-twice').join()).toMatch(/copilot-instructions\.md \(a copy of this file\)/);
});

it('reports untrusted Hermes skills once, and a description only if its occasion is cut off', () => {
  const long = 'a transcript into decisions, owners and open questions for the team';
  const files = {
    '.hermes.md': RULES,
    '.hermes/skills/a/SKILL.md': skill('Use after a meeting.'),
    '.hermes/skills/b/SKILL.md': skill('Use after a call.'),
    '~/.hermes/skills/c/SKILL.md': skill(`Use when turning ${long}.`),
  };
  expect(found(files, 'loading/')).toEqual(['.hermes/skills/a/SKILL.md:1']);
});
