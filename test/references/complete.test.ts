import { describe, expect, test } from 'vitest';
import { documentAt } from '../../server/src/document/document';
import { projectOf } from '../../server/src/layers/project';
import { completeAt } from '../../server/src/references/completion/complete';
import { symbolsOf } from '../../server/src/references/completion/symbols';
import { spellMention } from '../../server/src/references/dialects';
import { applyEdits } from '../../server/src/workspace/changes';
import { openWorkspace, type Workspace } from '../../server/src/workspace/workspace';
import { app, type FileSpec, inMemory } from '../support/tree';
import { repository } from './support';

const FILES = {
  '.gitignore': 'dist/\n',
  '.env': 'A=1',
  'dist/main.js': '',
  'docs/guide.md': '# Guide\n\nIntro\n\n## Set up\n\nSteps\n\n## Use\n\nMore\n',
  'my notes/to do.md': '# Today\n',
  'src/main.go': 'package main\n\n// Starts it.\nfunc main() {\n\trun()\n}\n',
  'src/domain/user.go': '',
  '文档/需求.md': '',
};
const KINDS = ['@file:', '@folder:', '@diff', '@staged', '@git:', '@url:'];

interface Setup {
  name?: string;
  files?: Record<string, FileSpec>;
  agents?: string[];
  recent?: string[];
  workspace?: Workspace;
}

/** `¦` is the cursor; by default it is at the end. */
function complete(
  marked: string,
  { name = 'a.prompt.md', files = {}, agents = [], recent = [], ...setup }: Setup = {},
) {
  const workspace = setup.workspace ?? inMemory(app({ ...FILES, ...files, [name]: '' })).workspace;
  const text = marked.replace('¦', '');
  const path = workspace.resolve(workspace.root, name);
  workspace.setBuffer(path, text);
  const project = projectOf(workspace, ...agents);
  const result = completeAt({
    project,
    path,
    file: project.fileAt(path),
    document: documentAt(workspace, path),
    offset: marked.includes('¦') ? marked.indexOf('¦') : text.length,
    recent: recent.map((file) => workspace.resolve(workspace.root, file)),
  });
  const suggestions = result?.suggestions ?? [];
  return {
    suggestions,
    labels: suggestions.map(({ label }) => label),
    accepted: result && suggestions[0] && applyEdits(text, [{ span: result.span, text: suggestions[0].text }]),
  };
}

describe('in a prompt', () => {
  test('@ offers the six kinds, also right after Chinese text', () => {
    for (const text of ['@', 'see @', '请看@', '请看＠', '@file:a.md、@', '@file:a.md和@'])
      expect(complete(text).labels).toEqual(KINDS);
    for (const text of ['me@', 'a/@', '@file:a.md ', '@file:a.md，']) expect(complete(text).labels).toEqual([]);
  });

  test.each([
    ['@f', '@file:'],
    ['@main', '@file:src/main.go'],
    ['@file:MAIN', '@file:src/main.go'],
    ['@file:sdusr', '@file:src/domain/user.go'],
    ['请看@file：需求', '请看@file:文档/需求.md'],
    ['@file:todo', '@file:"my notes/to do.md"'],
    ['@file:"to d¦" now', '@file:"my notes/to do.md" now'],
    ['@file:"my notes/"t', '@file:"my notes/to do.md"'],
    ['@folder:dom', '@folder:src/domain/'],
    ['@file:src/main.go:', '@file:src/main.go:3-6'],
    ['@file:docs/guide.md:set', '@file:docs/guide.md:5-7'],
    ['@file:"my notes/to do.md":', '@file:"my notes/to do.md":1'],
  ])('%s', (text, accepted) => expect(complete(text).accepted).toBe(accepted));

  test('where Hermes is active, the result is spelled so that it agrees', () => {
    const agents = ['hermes'];
    expect(complete('请看@file:main¦里的代码', { agents }).accepted).toBe('请看 @file:"src/main.go"里的代码');
    expect(complete('请看@di¦内容', { agents }).accepted).toBe('请看 @diff 内容');
    expect(complete('(@file:main¦)', { agents }).accepted).toBe('(@file:src/main.go)');
  });

  test('folders drill down', () => {
    expect(complete('@file:sr').suggestions[0]).toMatchObject({ text: '@file:src/', continues: true });
    expect(complete('@file:src/').labels).toEqual(['src/domain/', 'src/main.go', 'src/domain/user.go']);
    expect(complete('@folder:src/').labels).toEqual(['src/domain/']);
  });

  test('what is ignored, protected or outside is not offered', () => {
    const files = { '~/notes.md': '', out: { symlink: '../notes.md' }, 'src/a.pem': '' };
    const offered = ['', 'main', '.e', 'pem', 'out', '../', '~/'].flatMap(
      (typed) => complete(`@file:${typed}`, { files }).labels,
    );
    expect(offered).toContain('src/main.go');
    expect(offered.filter((label) => /dist|\.env|pem|out|\.\.|notes\.md/.test(label))).toEqual([]);
    expect(complete('@file:.env:').labels).toEqual([]);
  });

  test('recent files come first, then near ones, even among thousands', () => {
    const files = Object.fromEntries(Array.from({ length: 2_000 }, (_, index) => [`packages/p${index}/index.ts`, '']));
    const setup = { files, name: 'packages/p1500/a.prompt.md', recent: ['packages/p1999/index.ts'] };
    for (const text of ['@file:', '@file:index']) {
      expect(complete(text, setup).labels.slice(0, 2)).toEqual(['packages/p1999/index.ts', 'packages/p1500/index.ts']);
    }
  });

  test('commit counts come with their subjects', () => {
    const repo = repository({});
    repo.commit('Add the cart');
    const { suggestions } = complete('@git:', { workspace: openWorkspace(repo.host, repo.cwd) });
    expect(suggestions.map(({ text, detail }) => `${text} ${detail?.en}`)).toEqual([
      '@git:1 Add the cart',
      '@git:2 First',
    ]);
    expect(complete('@git:1').labels).toEqual(['@git:1', '@git:10']);
  });
});

describe('in other files', () => {
  test("an agent's own import comes first, and the kinds say what they are for", () => {
    const { labels, suggestions } = complete('@', { name: 'CLAUDE.md' });
    expect(labels[0]).toMatch(/\.md$/);
    expect(labels.slice(-6)).toEqual(KINDS);
    expect(suggestions.at(-1)!.detail!.en).toMatch(/^for expanding/);
  });

  test.each([
    ['CLAUDE.md', '见@需求¦。', '见 @./文档/需求.md 。'],
    ['CLAUDE.md', '@todo', '@my\\ notes/to\\ do.md'],
    ['src/CLAUDE.md', '@guide', '@../docs/guide.md'],
    ['src/CLAUDE.md', '@../docs/', '@../docs/guide.md'],
    ['CLAUDE.md', '@~/s', '@~/style.md'],
  ])('%s: %s', (name, text, accepted) =>
    expect(complete(text, { name, files: { '~/style.md': '' } }).accepted).toBe(accepted),
  );

  test('an agent without imports gets only the kinds', () => {
    expect(complete('@', { name: 'AGENTS.md', agents: ['codex'] }).labels).toEqual(KINDS);
  });

  test('ordinary Markdown and code stay quiet until a kind is typed', () => {
    expect(complete('@', { name: 'README.md' }).labels).toEqual([]);
    expect(complete('```\n@¦\n```', { name: 'CLAUDE.md' }).labels).toEqual([]);
    expect(complete('@file:main', { name: 'README.md' }).accepted).toBe('@file:src/main.go');
  });
});

test.each([
  [
    'a.py',
    '@cached\ndef one(\n    x,\n):\n    pass\n\nclass Two:\n    def three(self):\n        pass\n',
    'one 1-5, Two 7-9, three 8-9',
  ],
  [
    'a.ts',
    'export class A {\n  run(x: number): void {\n    if (x) {\n    }\n  }\n}\nconst b = 1;\n',
    'A 1-6, run 2-5, b 7-7',
  ],
  ['a.go', 'func (s *Server) Start() error {\n\treturn nil\n}\n\ntype T struct {\n}\n', 'Start 1-3, T 5-6'],
  ['A.java', 'public class A {\n  public static int f(int x) throws E {\n  }\n}\n', 'A 1-4, f 2-3'],
  ['a.yml', 'jobs:\n  test: 1\nname: x\n', 'jobs 1-2, name 3-3'],
  ['a.toml', '[tool]\na = 1\n\n[other]\nb = 2\n', 'tool 1-2, other 4-5'],
])('the symbols of %s', (name, text, wanted) => {
  const { workspace, at } = inMemory(app({ [name]: text }));
  const symbols = symbolsOf(documentAt(workspace, at(`home/app/${name}`)));
  expect(symbols.map(({ name: symbol, range }) => `${symbol} ${range.first}-${range.last}`).join(', ')).toBe(wanted);
});

test.each([
  ['hermes', '@file:src/a.ts:3-9'],
  ['claude-code', '@src/a.ts#L3-9'],
  ['opencode', '@src/a.ts#3-9'],
  ['gemini-cli', '@src/a.ts (lines 3-9)'],
  ['codex', 'src/a.ts (lines 3-9)'],
])("a mention in %s's syntax", (agent, wanted) => {
  expect(spellMention(agent, { path: 'src/a.ts', isFolder: false, range: { first: 3, last: 9 } })).toBe(wanted);
});
