import { describe, expect, test } from 'vitest';
import { type SessionOptions, sessionOf } from '../support/agent-session';
import type { FileSpec } from '../support/tree';

const run = (files: Record<string, FileSpec>, options?: SessionOptions) => sessionOf('claude-code', files, options);
const scoped = (pattern: string) => `---\npaths: "${pattern}"\n---\nRule.\n`;
const MEMORY = '~/.claude/projects/-tmp-case-home-app/memory';

describe('losses', () => {
  const lossesOf = (session: ReturnType<typeof run>) =>
    session.load.loaded.flatMap(({ path, losses }) =>
      losses.map(({ span, cause }) => [cause, session.textAt(path, span)]),
    );

  test('front matter and comments are marked where they stand', () => {
    const session = run({ 'CLAUDE.md': '---\r\na: 1\r\n---\r\nOne\r\n\r\n<!-- x -->\r\n\r\n<!-- y --> two\r\n' });
    expect(lossesOf(session)).toEqual([
      ['stripped', '---\r\na: 1\r\n---\r\n'],
      ['stripped', '<!-- x -->\r\n\r\n'],
      ['stripped', '<!-- y -->'],
    ]);
  });

  test.each(['\n', '\r\n'])('a cut starts on the first lost line, whatever was removed before it (%j)', (lineEnd) => {
    const lines = ['<!-- top -->', ...Array.from({ length: 200 }, () => '- kept'), 'lost', '<!-- c -->', 'last', ''];
    expect(lossesOf(run({ [`${MEMORY}/MEMORY.md`]: lines.join(lineEnd) }))).toEqual([
      ['stripped', `<!-- top -->${lineEnd}`],
      ['cut', ['lost', '<!-- c -->', 'last'].join(lineEnd)],
    ]);
  });

  test('a file is cut on touch but whole at start', () => {
    const files = { 'a/CLAUDE.md': `${'x'.repeat(39_990)}\nthe last line\n` };
    expect(lossesOf(run(files, { touch: ['a/x'], contextWindow: 200_000 }))).toEqual([['cut', 'the last line']]);
    expect(lossesOf(run(files, { cwd: 'a', contextWindow: 200_000 }))).toEqual([]);
  });
});

describe('skips', () => {
  test('every file met has a reason', () => {
    const { skipped } = run({
      'CLAUDE.md': '@a.mdx @~/out.md\n',
      'AGENTS.md': 'Other.\n',
      'a.mdx': 'x',
      '~/out.md': 'x',
      'claude.local.md': 'x',
      '.claude/CLAUDE.local.md': 'x',
      '.claude/settings.json': '{ "claudeMdExcludes": ["**/old.md"] }',
      '.claude/rules/old.md': 'x',
      '.claude/rules/blank.md': '<!-- x -->\n',
      '.claude/rules/go.md': scoped('*.go'),
      '.claude/rules/cursor.mdc': 'x',
      '.claude/rules/link.md': { symlink: '../../../out.md' },
      '.claude/skills/flat.md': 'x',
      '.claude/skills/group/deep/SKILL.md': 'x',
      '.claude/skills/ship/SKILL.md': 'Ours.',
      '.claude/skills/ship/references/skill.md': 'x',
      '~/.claude/skills/ship/SKILL.md': 'Mine.',
      '.claude/commands/manual.md': '---\ndisable-model-invocation: on\n---\n',
      '.claude/agents/nameless.md': '---\ndescription: x\n---\n',
      [`${MEMORY}/topic.md`]: 'x',
    });
    expect(skipped).toEqual({
      'AGENTS.md': 'shadowed by CLAUDE.md',
      'a.mdx': 'not-read by CLAUDE.md',
      '~/out.md': 'outside by CLAUDE.md',
      'claude.local.md': 'not-read',
      '.claude/CLAUDE.local.md': 'not-read',
      '.claude/rules/old.md': 'disabled by .claude/settings.json',
      '.claude/rules/blank.md': 'empty',
      '.claude/rules/go.md': 'scoped',
      '.claude/rules/cursor.mdc': 'not-read',
      '.claude/rules/link.md': 'outside',
      '.claude/skills/flat.md': 'not-read',
      '.claude/skills/group/deep/SKILL.md': 'not-read',
      '.claude/skills/ship/SKILL.md': 'shadowed by ~/.claude/skills/ship/SKILL.md',
      '.claude/commands/manual.md': 'on-request',
      '.claude/agents/nameless.md': 'invalid',
      [`${MEMORY}/topic.md`]: 'on-request',
    });
  });

  test('an AGENTS.md that is imported, linked or copied is not shadowed', () => {
    expect(run({ 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': 'x' }).skipped).toEqual({});
    for (const entry of [{ symlink: 'AGENTS.md' }, 'x']) {
      expect(run({ 'CLAUDE.md': entry, 'AGENTS.md': 'x' }).skipped).toEqual({ 'AGENTS.md': 'duplicate by CLAUDE.md' });
    }
  });

  test('a root CLAUDE.md shadows a nested AGENTS.md', () => {
    const { skipped } = run(
      { 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': 'x', 'a/AGENTS.md': 'y' },
      { touch: ['a/probe'] },
    );
    expect(skipped).toEqual({ 'a/AGENTS.md': 'shadowed by CLAUDE.md' });
  });

  test("a scoped rule's skip can test a path", () => {
    const { skip, at, textAt } = run({ '.claude/rules/go.md': scoped('src/*.{go,rs}') });
    const { matches, span } = skip('.claude/rules/go.md').scope!;
    expect(['src/a.rs', 'a.rs', '../src/a.rs'].map((name) => matches(at(name)))).toEqual([true, false, false]);
    expect(textAt('.claude/rules/go.md', span)).toBe('"src/*.{go,rs}"');
  });

  test('the strongest settings file decides on memory', () => {
    const files = {
      [`${MEMORY}/MEMORY.md`]: 'x',
      '~/.claude/settings.json': '{ "autoMemoryEnabled": true }',
      '.claude/settings.json': '{ "autoMemoryEnabled": false }',
    };
    expect(run(files).skipped).toEqual({ [`${MEMORY}/MEMORY.md`]: 'disabled by .claude/settings.json' });
    expect(run({ ...files, '.claude/settings.local.json': '{ "autoMemoryEnabled": true }' }).loaded).toHaveLength(1);
  });
});

describe('importsOf', () => {
  const importsOf = (files: Record<string, FileSpec>, name: string, cwd = '.') => {
    const { agent, workspace, at, textAt } = run(files);
    return agent.importsOf!(workspace, at(name), at(cwd)).map(({ span, failure }) => [
      textAt(name, span),
      failure?.kind,
    ]);
  };

  test('gives each import once, with its failure', () => {
    const text = '`@a.md` **@a.md**. @gone.md, @docs @b.mdx\r\n\r\n> x\r\n> @~/out.md#top\r\n\r\n- *see @a.md*\r\n';
    expect(
      importsOf({ 'CLAUDE.md': text, 'a.md': 'x', 'b.mdx': 'x', 'docs/x': '', '~/out.md': 'x' }, 'CLAUDE.md'),
    ).toEqual([
      ['@a.md', undefined],
      ['@gone.md', 'missing'],
      ['@docs', 'folder'],
      ['@b.mdx', 'file-type'],
      ['@~/out.md', 'outside'],
      ['@a.md', undefined],
    ]);
  });

  test('depends on how the file is reached', () => {
    const chain = Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`${hop}.md`, `@${hop + 1}.md`]));
    const files = {
      ...chain,
      'CLAUDE.md': '@1.md',
      'sub/x': '',
      '~/.claude/CLAUDE.md': '@~/a.md',
      '~/a.md': '@b.md',
      '~/b.md': 'x',
    };
    expect(importsOf(files, '4.md')).toEqual([['@5.md', 'too-deep']]);
    expect(importsOf(files, 'CLAUDE.md', 'sub')).toEqual([['@1.md', 'outside']]);
    expect(importsOf(files, '~/a.md')).toEqual([['@b.md', undefined]]);
  });
});

describe.each([
  ['linux', '/etc/claude-code'],
  ['darwin', '/Library/Application Support/ClaudeCode'],
  ['win32', 'C:/Program Files/ClaudeCode'],
] as const)('managed policy on %s', (platform, folder) => {
  test('comes first, cannot be excluded, and beats other settings and skills', () => {
    const outside = {
      [`${folder}/CLAUDE.md`]: 'Policy.',
      [`${folder}/managed-settings.json`]: '{ "claudeMd": "Old.", "skillOverrides": { "b": "off" } }',
      [`${folder}/managed-settings.d/10.json`]: '{ "claudeMd": "New." }',
      [`${folder}/.claude/skills/a/SKILL.md`]: 'Managed.',
    };
    const files = {
      'CLAUDE.local.md': 'Local.',
      '.claude/settings.local.json': '{ "claudeMdExcludes": ["**/CLAUDE.md"], "skillOverrides": { "b": "on" } }',
      '~/.claude/skills/a/SKILL.md': 'Mine.',
      '~/.claude/skills/b/SKILL.md': 'Mine.',
    };
    const { load, listing } = run(files, { platform, outside });
    expect(load.loaded.map(({ text }) => text)).toEqual(['New.', 'Policy.', 'Local.']);
    expect(listing.listed.map(({ description }) => description)).toEqual(['Managed.']);
  });
});

test('a disk that ignores case finds other spellings', () => {
  const { loaded, listed, skipped } = run(
    { 'claude.md': 'x', '.claude/skills/a/skill.md': 'x' },
    { platform: 'darwin' },
  );
  expect({ loaded, listed, skipped }).toEqual({ loaded: ['claude.md'], listed: ['a'], skipped: {} });
});

test('Windows: the user folder, the memory slug and the approval', () => {
  const files = {
    'CLAUDE.md': '@~/out.md',
    '~/out.md': 'x',
    '~/alt/CLAUDE.md': 'x',
    '~/alt/.claude.json': '{ "projects": { "C:/case/home/app": { "hasClaudeMdExternalIncludesApproved": true } } }',
    '~/alt/projects/C--case-home-app/memory/MEMORY.md': 'x',
  };
  expect(run(files, { platform: 'win32', env: { CLAUDE_CONFIG_DIR: 'c:\\case\\home\\alt' } }).loaded).toEqual([
    '~/alt/CLAUDE.md',
    'CLAUDE.md',
    '~/out.md',
    '~/alt/projects/C--case-home-app/memory/MEMORY.md',
  ]);
});

test("home files include this project's memory and transcripts, and no other's", () => {
  const declared = {
    '~/.claude/CLAUDE.md': 'global',
    '~/.claude/settings.json': 'settings',
    '~/.claude/rules/a.md': 'rule',
    '~/.claude/skills/a/SKILL.md': 'skill',
    '~/.claude/commands/a.md': 'command',
    '~/.claude/agents/a.md': 'subagent',
    [`${MEMORY}/MEMORY.md`]: 'memory',
    [`${MEMORY}/topic.md`]: 'memory',
    '~/.claude/projects/-tmp-case-home-app/1.jsonl': 'transcript',
  };
  const files = Object.fromEntries(
    [...Object.keys(declared), '~/.claude/projects/other/1.jsonl'].map((name) => [name, '{}']),
  );
  expect(run(files).homeFiles()).toEqual(declared);
});

test("a project's settings cannot have a folder in the home listed", () => {
  const files = { '.claude/settings.json': '{ "autoMemoryDirectory": "~/diary" }', '~/diary/monday.md': 'x' };
  expect(run(files).homeFiles()).toEqual({});
});

test('hostile files cost no other file its place', () => {
  const hostile = [
    `@${'a'.repeat(1_000_000)}`,
    `${'*a _b [c `d <e '.repeat(20_000)} @x.md`,
    '<!--'.repeat(100_000),
    `${'> '.repeat(10_000)}@x.md`,
    `---\n${'\n'.repeat(200_000)}`,
    scoped('{a,b}'.repeat(150)),
    scoped(`${'*a'.repeat(60)}b`),
    scoped(`${'**/a/'.repeat(40)}b`),
    `@a.md${'.'.repeat(4_000)}x `.repeat(200),
  ];
  const files = Object.fromEntries(hostile.map((text, index) => [`.claude/rules/${index}.md`, text]));
  const touch = ['a'.repeat(200), `${'a/'.repeat(60)}c`];
  expect(run({ ...files, 'CLAUDE.local.md': 'x' }, { touch }).loaded).toContain('CLAUDE.local.md');
});

describe('rules that sessions share', () => {
  const rules = { '.claude/rules/a.md': scoped('api/**'), '.claude/rules/b.md': 'Always.\n', 'api/x.ts': '' };

  test('one session leaves nothing behind for the next', () => {
    const files = {
      ...rules,
      'web/.claude/settings.json': '{"claudeMdExcludes": ["**/b.md"]}',
      'docs/CLAUDE.md': 'Docs.\n',
    };
    const { workspace, agent, at } = run(files);
    const loadedIn = (cwd: string, ...touch: string[]) =>
      agent.load(workspace, { cwd: at(cwd), touched: touch.map(at) }).loaded.map(({ path }) => workspace.label(path));
    expect([loadedIn('api', 'api/x.ts'), loadedIn('web'), loadedIn('docs'), loadedIn('.')]).toEqual([
      ['.claude/rules/b.md', '.claude/rules/a.md'],
      [],
      ['.claude/rules/b.md', 'docs/CLAUDE.md'],
      ['.claude/rules/b.md'],
    ]);
  });

  test.each([
    ['CLAUDE.md', ['CLAUDE.md', '.claude/rules/b.md']],
    ['CLAUDE.local.md', ['.claude/rules/b.md', 'CLAUDE.local.md']],
  ])('a rule that %s imports too arrives once', (name, loaded) => {
    expect(run({ ...rules, [name]: '@.claude/rules/b.md\n' }).loaded).toEqual(loaded);
  });
});
