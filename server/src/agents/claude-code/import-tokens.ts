import MarkdownIt, { type Token } from 'markdown-it';
import { lazy, memoize } from '../../common/memo';
import type { Span } from '../../common/span';
import { type Block, isCode } from '../../document/blocks';
import { documentOf } from '../../document/document';
import type { Source } from '../../workspace/source';
import { bodyBlocksOf, commentsIn } from './text';

/** An `@path` that Claude Code tries to import. */
interface ImportToken {
  /** The `@` and the path, without a fragment or punctuation that Claude Code drops. */
  readonly span: Span;
  readonly path: string;
}

/** A stretch of plain text, and where it starts in the file. */
interface Run {
  readonly text: string;
  readonly start: number;
}

/** An `@` that Markdown could leave at the start of a run. It spares most files and blocks the parsing. */
const MAY_IMPORT = /(?<![A-Za-z0-9])@[\w./~-]/;
const MARKUP = /[*_`\\[<]/;
const LINK_END = /^[^\]]*\](?:\([^)]*\))?/;
const MAX_LINK_END = 1_000;
const MENTION = /(?<!\S)@((?:[^\s\\]|\\ ){1,4096})/g;
const PATH_START = /^(?:[\w.-]|~\/|\/.)/;
const DROPPED_ENDING = /(?<=\.md)[.,;:!?)\]}]+$/i;

const inlineParser = lazy(() => new MarkdownIt('commonmark').disable('entity'));

/** The labels that make `[text]` and `[text][label]` links. */
const referencesOf = memoize(({ text }: Source) => {
  const labels = Array.from(text.matchAll(/^ {0,3}\[([^\]\n]{1,200})\]:/gm), ([, label = '']) => label);
  const { normalizeReference } = inlineParser().utils;
  return Object.fromEntries(labels.map((label) => [normalizeReference(label), { href: '', title: '' }]));
});

function tokensIn({ text, start }: Run): ImportToken[] {
  return Array.from(text.matchAll(MENTION)).flatMap(({ 1: mention = '', index }) => {
    const written = (mention.split('#', 1)[0] as string).replace(DROPPED_ENDING, '');
    const span = { start: start + index, end: start + index + 1 + written.length };
    return PATH_START.test(written) ? [{ span, path: written.replaceAll('\\ ', ' ') }] : [];
  });
}

/** Emphasis, links, code, tags and escapes each end a run. */
function parsedRuns({ text, start }: Run, source: Source): Run[] {
  const tokens: Token[] = [];
  // markdown-it would also end a run at a backslash that escapes nothing, such as that before a space.
  const masked = text.replace(/(\\[!-/:-@[-`{-~])|\\/g, (_backslash, escaped?: string) => escaped ?? '%');
  inlineParser().inline.parse(
    masked,
    inlineParser(),
    { references: text.includes('[') ? referencesOf(source) : {} },
    tokens,
  );
  const runs: Run[] = [];
  let cursor = 0;
  for (const { type, content, markup } of tokens) {
    if (type === 'link_close' && markup !== 'autolink')
      cursor += LINK_END.exec(masked.slice(cursor, cursor + MAX_LINK_END))?.[0].length ?? 0;
    // Tokens have no offsets, but they come in order. Only code can differ from its source, in its line breaks.
    const sought = type === 'code_inline' ? (/\S*@\S*(?=[^@]*$)/.exec(content.slice(-200))?.[0] ?? '') : content;
    const at = masked.indexOf(sought, cursor);
    if (at < 0) continue;
    cursor = at + sought.length;
    if (type === 'text') runs.push({ text: text.slice(at, cursor), start: start + at });
  }
  return runs;
}

/** Whether the innermost thing around a paragraph is a list item, and not a quote. */
function isItemText(text: string, { type, item, isQuoted, span }: Block): boolean {
  if (!item || type === 'heading') return false;
  if (!isQuoted) return true;
  const quotesIn = (prefix: string): number => prefix.split('>').length;
  const beforeMarker = /^[ \t>]*/.exec(text.slice(item.span.start, span.start))?.[0] ?? '';
  return quotesIn(text.slice(text.lastIndexOf('\n', span.start) + 1, span.start)) <= quotesIn(beforeMarker);
}

function runsOf(source: Source, block: Block, followsSublist: boolean): Run[] {
  const { text } = source;
  const { start, end } = block.span;
  const written = text.slice(start, end);
  if (isCode(block) || !MAY_IMPORT.test(written)) return [];
  if (block.type === 'html') {
    return commentsIn(text, block).map((comment, index, all) => ({
      text: text.slice(comment.end, all[index + 1]?.start ?? end),
      start: comment.end,
    }));
  }
  const raw = { start, text: written.replace(/\r|(?<=\n)[ \t>]+/g, (marks) => ' '.repeat(marks.length)) };
  if (!MARKUP.test(written)) return [raw];
  return [...(isItemText(text, block) && !followsSublist ? [raw] : []), ...parsedRuns(raw, source)];
}

/** In the order that Claude Code meets them. A list item's text, up to a sublist, is read raw as well,
 * so one `@` may give two tokens. */
export const importTokensOf = memoize((source: Source): readonly ImportToken[] => {
  const { text } = source;
  if (documentOf(source).isTooLarge || !text.includes('@') || !MAY_IMPORT.test(text)) return [];
  const withSublist = new Set<Block['item']>();
  return bodyBlocksOf(source).flatMap((block) => {
    withSublist.add(block.item?.parent);
    return runsOf(source, block, withSublist.has(block.item)).flatMap(tokensIn);
  });
});
