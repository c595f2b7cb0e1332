import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clampCommits, commitCountOf, keyOf, readAsHermes, spell } from '../../server/src/document/references';
import { isMisread, readAsMeant } from '../../server/src/document/references-meant';
import { readJsonl } from '../support/tree';

describe("Hermes' reading", () => {
  test.each(readJsonl('recordings/hermes-references.jsonl'))('$id', ({ text, expect: wanted, gitCounts = [] }) => {
    // The recordings count code points.
    const offset = (units: number) => Array.from(text.slice(0, units)).length;
    const references = readAsHermes(text);
    expect(
      references.map(({ kind, target, range, span }) => ({
        kind,
        target,
        lineStart: range?.first ?? null,
        lineEnd: range?.last ?? null,
        start: offset(span.start),
        end: offset(span.end),
      })),
    ).toEqual(wanted);
    const counts = references.filter(({ kind }) => kind === 'git').map(({ target }) => commitCountOf(target));
    expect(counts.map((count) => (count === undefined ? null : clampCommits(count)))).toEqual(gitCounts);
  });
});

describe('what the author meant', () => {
  const meant = (text: string, existing: string[] = []) =>
    readAsMeant(text, (target) => existing.includes(target)).map((reference) => spell(reference));

  test.each([
    ['审查 @file:src/main.go:10-50，对比 @diff', ['@file:src/main.go:10-50', '@diff']],
    ['请看@file:a.md', ['@file:a.md']],
    ['@file:a.md里的配置', ['@file:a.md']],
    ['@file:a.md:3-4这几行', ['@file:a.md:3-4']],
    ['比较@file:a.md和@file:b.md、@file:文档/需求.md。', ['@file:a.md', '@file:b.md', '@file:文档/需求.md']],
    ['（见 @file:a.md）', ['@file:a.md']],
    ['＠file：a.md：１０－２０', ['@file:a.md:10-20']],
    ['@File:a.md @DIFF', ['@file:a.md', '@diff']],
    ['@file:“我的 笔记.md”:2', ['@file:"我的 笔记.md":2']],
    ['@diff里改了什么', ['@diff']],
    ['总结 @git:5，写成周报；@git:3次提交', ['@git:5', '@git:3']],
    [
      '@url:https://example.com/doc的接口 @url:https://example.com/wiki/Go语言。',
      ['@url:https://example.com/doc', '@url:https://example.com/wiki/Go语言'],
    ],
    ['(@url:https://example.com/Go_(game)).', ['@url:"https://example.com/Go_(game)"']],
    [
      '`@file:a.ts` **@file:b.ts** <@file:c.ts> "@file:d.ts" [@file:e.ts](x.md)',
      ['a', 'b', 'c', 'd', 'e'].map((name) => `@file:${name}.ts`),
    ],
    ["@file:a.ts's exports (see @file:b.ts.) in @file:c.py:3: here", ['@file:a.ts', '@file:b.ts', '@file:c.py:3']],
    ['@file:a.md,@file:b.md', ['@file:a.md', '@file:b.md']],
    [
      '@file:a.py#L10-L20 @file:a.py:10–20 @file:a.py:10:5 @file:"a.py:2-9"',
      ['@file:a.py:10-20', '@file:a.py:10-20', '@file:a.py:10', '@file:a.py:2-9'],
    ],
    ['@folder:. and @folder:..', ['@folder:"."', '@folder:".."']],
    ['@file:C:\\work\\main.py:7-9', ['@file:C:\\work\\main.py:7-9']],
    ['ann@file:a.md café@diff a/@diff @diff/core @diff-tool ann.@diff.example @different', []],
    ['@file:JvmName("Main") @file: and @folder:', []],
  ])('%s', (text, wanted) => expect(meant(text)).toEqual(wanted));

  test.each([
    ['@file:报告（最终）.md，好吗', '报告（最终）.md', '@file:"报告（最终）.md"'],
    ['@file:v1.0版本.md里', 'v1.0版本.md', '@file:v1.0版本.md'],
    ['@file:Makefile怎么写', 'Makefile', '@file:Makefile'],
    ['看@folder:文档里的内容', '文档', '@folder:文档'],
    ['看@folder:src/下的内容', 'src/', '@folder:src/'],
    ['@file:my notes.md, please', 'my notes.md', '@file:"my notes.md"'],
    ['@file:my\\ notes.md:2', 'my notes.md', '@file:"my notes.md":2'],
    ['@file: a.md', 'a.md', '@file:a.md'],
    ['@folder:src/新目录', 'src/', '@folder:src/新目录'],
    ['@file:a.md.bak', 'a.md', '@file:a.md.bak'],
  ])('the disk decides in %s', (text, existing, wanted) => expect(meant(text, [existing])).toEqual([wanted]));

  test('a span holds the reference alone', () => {
    expect(readAsMeant('看（@file:a.md:1）。', () => true)[0]?.span.start).toBe(2);
    expect(readAsMeant('see @file:a.md, then', () => false)[0]?.span).toEqual({ start: 4, end: 14 });
  });
});

describe('properties', () => {
  const pieces = [
    '@',
    '＠',
    'file:',
    'folder:',
    'git:',
    'url:',
    'diff',
    'a.md',
    ':',
    '1',
    '-',
    '"',
    "'",
    '`',
    ' ',
    '\n',
    '，',
    '看',
    '(',
    ')',
    '/',
    '.',
    '🎈',
  ];
  const textOf = (alphabet: string[]) =>
    fc.array(fc.constantFrom(...alphabet), { maxLength: 25 }).map((parts) => parts.join(''));

  test('spans are in order, apart, on one line, and start at an @', () => {
    const property = fc.property(textOf(pieces), fc.boolean(), (text, exists) => {
      let previous = 0;
      for (const { span } of readAsMeant(text, () => exists)) {
        expect(span.start).toBeGreaterThanOrEqual(previous);
        expect(text.slice(span.start, span.end)).toMatch(/^[@＠].+$/u);
        previous = span.end;
      }
    });
    fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 3_000) });
  });

  test('both readings agree on a spelled reference', () => {
    const target = textOf(['a', '.md', ' ', '文', '（', '）', '(', ')', "'", '/', ',', '1', ':', '#L', '@']).filter(
      (name) => name !== '',
    );
    const range = fc.option(fc.record({ first: fc.nat(99), last: fc.nat(99) }), { nil: undefined });
    const property = fc.property(target, range, fc.boolean(), (name, lines, isGlued) => {
      const reference = { kind: 'file', target: name, range: lines } as const;
      const text = `${spell(reference, { isGlued })}${isGlued ? '，好' : ' ok'}`;
      const read = readAsMeant(text, (candidate) => candidate === name);
      expect(read.map(keyOf)).toEqual([keyOf(reference)]);
      expect(isMisread(text, read[0]!)).toBe(false);
    });
    fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 3_000) });
  });
});
