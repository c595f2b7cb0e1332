import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../server/src/document/tokens';
import { expandPrompt } from '../../server/src/references/expand';
import { app, inMemory } from '../support/tree';
import { expandInMemory as expand } from './support';

const fencesIn = (text: string) =>
  new MarkdownIt().parse(text, {}).flatMap(({ type, content }) => (type === 'fence' ? [content] : []));

describe('layout', () => {
  test('the prompt, then warnings, then each attachment once', async () => {
    const prompt = '审查@file:a.py:2-3，对比 @file:gone.py 和 @file:a.py:2-3';
    const { text, tokens, status, references } = await expand(
      { 'a.py': '\uFEFFone\r\ntwo\r\nthree\r\nfour\r\n' },
      prompt,
    );
    expect(text).toBe(
      [
        prompt,
        `--- Context Warnings ---\n- @file:gone.py: ${references[1]!.message}`,
        '--- Attached Context ---',
        `📄 @file:a.py:2-3 (${estimateTokens('two\nthree')} tokens)\n\`\`\`python\ntwo\nthree\n\`\`\`\n`,
      ].join('\n\n'),
    );
    expect([status, tokens]).toEqual(['warning', estimateTokens(text)]);
    expect(references.map(({ kind, ok }) => `${kind} ${ok}`)).toEqual(['file true', 'file false', 'file true']);
  });

  test('a prompt without references is unchanged', async () => {
    expect(await expand({}, 'Mail me@example.com\n\n')).toMatchObject({
      text: 'Mail me@example.com\n\n',
      status: 'ok',
      references: [],
    });
  });

  test('a range that ends past the file attaches what there is, and says so', async () => {
    const { text, references } = await expand({ a: '1\n2\n' }, '@file:a:2-9', { language: 'zh' });
    expect(fencesIn(text)).toEqual(['2\n']);
    expect(references).toMatchObject([{ ok: true, message: expect.stringContaining('只有 2 行') }]);
  });

  test('a path that is not in the working folder is tried beside the prompt', async () => {
    const { workspace, at } = inMemory(app({ 'a.md': 'root', 'pkg/a.md': 'inner', 'pkg/b.md': 'bee' }));
    const place = { workspace, folder: workspace.root, file: at('home/app/pkg/prompts/x.prompt.md') };
    expect(fencesIn((await expandPrompt(place, '@file:a.md @file:b.md', { language: 'en' })).text)).toEqual([
      'root\n',
      'bee\n',
    ]);
  });

  test('Windows spellings', async () => {
    const { workspace } = inMemory(app({ 'src/a.py': 'one\ntwo\n' }), { platform: 'win32' });
    const prompt = '@file:src\\a.py:1 @file:c:\\case\\home\\app\\src\\a.py:2';
    const { text } = await expandPrompt({ workspace, folder: workspace.root }, prompt, { language: 'en' });
    expect(fencesIn(text)).toEqual(['one\n', 'two\n']);
  });
});

describe('@folder:', () => {
  test('a tree with sizes, without what is ignored, protected or behind a link', async () => {
    const files = {
      '.gitignore': 'dist/\n*.log\n',
      'src/a.ts': 'a\nb\n',
      'src/deep/logo': 'a\0b',
      'src/line\n- break': 'x',
      'src/out': { symlink: '../../notes' },
      'src/server.key': 'key',
      'src/x.log': 'log',
      'dist/app.js': 'x',
      '~/notes/diary.md': 'private',
    };
    expect(fencesIn((await expand(files, '@folder:src @folder:dist')).text)).toEqual([
      'src/\n- a.ts (2 lines)\n- deep/\n  - logo (3 bytes)\n- line\\n- break (1 line)\n- out (link)\n',
      'dist/\n- app.js (1 line)\n',
    ]);
  });

  test.each([
    [200, false],
    [201, true],
  ])('%i files', async (count, isCut) => {
    const files = Object.fromEntries(Array.from({ length: count }, (_, index) => [`src/${index % 3}/f${index}`, 'x']));
    const { text } = await expand(files, '@folder:src');
    expect([text.match(/\(1 line\)/g)!.length, text.includes('- ...')]).toEqual([200, isCut]);
  });
});

describe('budget', () => {
  const files = { a: 'word '.repeat(200), b: 'word '.repeat(51), c: 'word '.repeat(300) };

  test.each([
    ['@file:a', 800, 'ok'],
    ['@file:a', 799, 'warning'],
    ['@file:a', 400, 'warning'],
    ['@file:a', 399, 'refused'],
    ['@file:a @file:b', 1_000, 'warning'],
  ])('%s in %i tokens is %s', async (prompt, contextWindow, status) => {
    expect(estimateTokens(files.a)).toBe(200);
    const expansion = await expand(files, prompt, { contextWindow });
    expect([expansion.status, expansion.text.includes('word')]).toEqual([status, status !== 'refused']);
  });

  test('a refusal names the largest first', async () => {
    const { warnings, references } = await expand(files, '@file:b @file:a @file:c', { contextWindow: 1_000 });
    expect(warnings).toEqual([expect.stringContaining('@file:c (300), @file:a (200) and @file:b (51)')]);
    expect(references.filter(({ ok }) => ok)).toEqual([]);
  });

  test('sixteen references are attached', async () => {
    const prompt = Array.from({ length: 17 }, (_, index) => `@file:a:${index + 1}`).join(' ');
    const { references } = await expand({ a: 'x\n'.repeat(20) }, prompt);
    expect(references.map(({ ok }) => ok)).toEqual([...Array(16).fill(true), false]);
  });
});

describe('guards', () => {
  const OTHER_SECRETS = ['prod.env', '.env-local', 'terraform.tfstate', '.git/config'];
  const files = {
    'ok.md': 'fine',
    '~/notes.md': 'WITHHELD',
    '~/app-old/a.md': 'WITHHELD',
    'link.md': { symlink: '../notes.md' },
    up: { symlink: '..' },
    '.env': 'WITHHELD',
    'sub/.ENV.production': 'WITHHELD',
    'certs/server.pem': 'WITHHELD',
    ...Object.fromEntries(OTHER_SECRETS.map((name) => [name, 'WITHHELD'])),
    '.aws/credentials': 'WITHHELD',
    'innocent.txt': { symlink: '.env' },
    data: 'WITHHELD\0',
    'paper.pdf': 'WITHHELD',
    'gbk.txt': { base64: Buffer.concat([Buffer.from('WITHHELD'), Buffer.from([0xd6, 0xd0])]).toString('base64') },
    'wide.txt': { base64: Buffer.from('\uFEFFtext', 'utf16le').toString('base64') },
  };

  test.each([
    ...['../notes.md', '~/notes.md', '/tmp/case/home/notes.md', '../app-old/a.md', 'link.md', 'up/notes.md'].map(
      (name) => [`@file:${name}`, 'outside'],
    ),
    ['@folder:up', 'outside'],
    ...['.env', 'sub/.ENV.production', 'certs/server.pem', '.aws/credentials', 'innocent.txt', ...OTHER_SECRETS].map(
      (name) => [`@file:${name}`, 'protected'],
    ),
    ['@folder:.aws', 'protected'],
    ['@file:data', 'binary'],
    ['@file:paper.pdf', 'binary'],
    ['@file:gbk.txt', 'not UTF-8'],
    ['@file:wide.txt', 'not UTF-8'],
  ])('%s is refused as %s, and the rest still expands', async (reference, cause) => {
    const { text, references } = await expand(files, `${reference} @file:ok.md`);
    expect(references).toMatchObject([{ ok: false, message: expect.stringContaining(cause!) }, { ok: true }]);
    expect(fencesIn(text)).toEqual(['fine\n']);
    expect(text).not.toContain('WITHHELD');
  });

  test('credentials stay protected when the working folder is the home folder', async () => {
    const names = [
      '.kube/config',
      '.npmrc',
      '.hermes/auth.json',
      '.hermes/profiles/work/mcp-tokens/a',
      'agent/vault/b',
    ];
    const open = ['.env.example', 'notes/vault/a.md', 'web/auth.json'];
    const tree = Object.fromEntries([...names, ...open].map((name) => [`home/${name}`, 'text']));
    const { workspace } = inMemory({ files: tree, cwd: 'home', env: { HERMES_HOME: '~/agent' } });
    const prompt = [...names, ...open].map((name) => `@file:${name}`).join(' ');
    const { references } = await expandPrompt({ workspace, folder: workspace.home }, prompt, { language: 'en' });
    expect(references.filter(({ ok }) => ok).map(({ raw }) => raw)).toEqual(open.map((name) => `@file:${name}`));
  });

  test('a network path is not even looked at', async () => {
    const { workspace } = inMemory(app({}), { platform: 'win32' });
    const { references } = await expandPrompt({ workspace, folder: workspace.root }, '@file:\\\\nas\\share\\a.md', {
      language: 'en',
    });
    expect(references).toMatchObject([{ ok: false }]);
    expect([...workspace.consultedPaths()].filter((path) => path.includes('nas'))).toEqual([]);
  });

  test('attached text cannot leave its fence', async () => {
    const lines = fc.array(
      fc.constantFrom('```', '````', '  ``````', '~~~', '```js', 'text', '', '--- Attached Context ---'),
      { minLength: 1 },
    );
    const property = fc.asyncProperty(
      lines,
      fc.constantFrom('', '\n```\nopen', '\n~~~~\nopen'),
      async (content, tail) => {
        const file = `${content.join('\n')}\n`;
        expect(fencesIn((await expand({ 'a.md': file }, `@file:a.md${tail}`)).text).at(-1)).toBe(file);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
  });
});
