import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const ROOT = path.join(__dirname, '../..');
const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const readTable = (file: string): Record<string, string> => JSON.parse(read(file));
const sorted = (texts: Iterable<string>) => [...new Set(texts)].sort();

const CALL = /(?<![\w$])t\(\s*('(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")?/g;

const sources = fs
  .readdirSync(path.join(ROOT, 'client'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, code: read(`client/${file}`).replace('function t(', '') }));

const calls = sources.flatMap(({ file, code }) =>
  Array.from(code.matchAll(CALL), ([, literal]) => ({ file, text: literal?.slice(1, -1).replace(/\\(['"])/g, '$1') })),
);

function expectTranslated(pairs: [english: string, chinese: string][]) {
  const marks = (text: string) => sorted(text.match(/\{\d+\}|command:[\w.]+|\$\([\w-]+\)/g) ?? []);
  for (const [english, chinese] of pairs) {
    expect(chinese, english).toMatch(/\p{Script=Han}/u);
    expect(marks(chinese), english).toEqual(marks(english));
  }
}

test('every text of the client is a literal', () => {
  expect(calls.filter(({ text }) => text === undefined)).toEqual([]);
});

test('the Chinese bundle has exactly the texts of the client', () => {
  const bundle = readTable('l10n/bundle.l10n.zh-cn.json');
  expect(sorted(Object.keys(bundle))).toEqual(sorted(calls.flatMap(({ text }) => text ?? [])));
  expectTranslated(Object.entries(bundle));
});

test('both languages have exactly the texts of the manifest', () => {
  const keys = sorted(Array.from(read('package.json').matchAll(/"%([\w.]+)%"/g), ([, key]) => key!));
  const [english, chinese] = [readTable('package.nls.json'), readTable('package.nls.zh-cn.json')];
  expect(sorted(Object.keys(english))).toEqual(keys);
  expect(sorted(Object.keys(chinese))).toEqual(keys);
  expectTranslated(keys.map((key) => [english[key]!, chinese[key]!]));
});

test('the manifest shows no text but the product name untranslated', () => {
  const shown = JSON.stringify(readTable('package.json').contributes).matchAll(
    /"(?:title|name|description|markdownDescription|contents|altText)":"([^%].*?)"/g,
  );
  expect(sorted(Array.from(shown, ([, text]) => text!))).toEqual(['Context Layers']);
});
