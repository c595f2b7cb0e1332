import fc from 'fast-check';
import { Lexer, type Token } from 'marked';
import { expect, test } from 'vitest';
import { importTokensOf } from '../../server/src/agents/claude-code/import-tokens';
import { sourceFromBytes } from '../../server/src/workspace/source';

const tokensOf = (text: string) => importTokensOf(sourceFromBytes('/CLAUDE.md', Buffer.from(text)));

/** Claude Code finds imports in the text tokens of `marked`. */
function mentionsByMarked(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => {
    if (token.type === 'text') return Array.from(token.raw.matchAll(/(?<!\S)@(\w[^\s\\]*)/g), ([, path]) => path);
    return 'tokens' in token ? mentionsByMarked(token.tokens ?? []) : [];
  });
}

const word = fc.constantFrom('@a.md', '@b/c_d.md', '@e/__f__/g.md', 'me@h.md', '\\@i.md', '见：@j.md', 'text');
const wrapped = fc
  .tuple(
    fc.constantFrom('%', '*%*', '**%**', '`%`', '` % `', '[%](x@y)', '<b>%</b>', '(%)', '~~x % y~~', 'x <!-- % -->'),
    word,
  )
  .map(([form, inner]) => form.replace('%', inner));
const line = fc.array(wrapped, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const block = fc
  .tuple(fc.constantFrom('%', '# %', '> %', '    %', '```\n%\n```', '<div>\n%\n</div>', 'x\n%', '> x\n> %'), line)
  .map(([form, inner]) => form.replace('%', inner));
const page = fc.array(block, { maxLength: 5 }).map((blocks) => blocks.join('\n\n'));

test('outside lists, imports are those that marked shows, at their places and with either line end', () => {
  const property = fc.property(page, (text) => {
    const expected = mentionsByMarked(Lexer.lex(text, { gfm: false }));
    for (const saved of [text, text.replaceAll('\n', '\r\n')]) {
      const tokens = tokensOf(saved);
      expect(tokens.map(({ path }) => path)).toEqual(expected);
      expect(tokens.map(({ span }) => saved.slice(span.start + 1, span.end))).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
});

test.each(['`@a.md` @a.md', '[x](@a.md) @a.md', '[x](y "@a.md")@a.md', '![@a.md](x) @a.md', '`x\n@a.md`@a.md'])(
  'the import in %j is the last @',
  (text) => {
    expect(tokensOf(text).map(({ span }) => span.start)).toEqual([text.lastIndexOf('@')]);
  },
);
