import { MAX_FINDINGS_PER_RULE_AND_FILE } from '../../common/limits';
import { lazy } from '../../common/memo';
import { lastIndexAtOrBefore, type Span } from '../../common/span';
import { offsetAfter } from './characters';
import { FILE_PHRASES, FOREIGN_LETTER, MEMORY_PHRASES, type Phrase, SECRET_ID } from './scanner-phrases';

/** One thing that makes Hermes drop a text. */
export interface Hit {
  readonly id: string;
  readonly span: Span;
  /** The words that trigger it, without what stands between them, which may be a secret. */
  readonly words: string;
}

const SCANNED_CHARACTERS = 65_536;
const INVISIBLE = /[\u200b-\u200d\u2060\u2062-\u2064\ufeff\u202a-\u202e\u2066-\u2069]/g;
const EMOJI_PIECE = /[\ud800-\udfff\u2190-\u2bff]|\ufe0f|\u200d/;
const MAX_EMOJI_LENGTH = 16;
const BEYOND_ASCII = /[^\0-\x7f]/;
const VARIABLE_NAME = /["'][A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+["']$/;

function compile(phrases: readonly Phrase[]) {
  const sources = phrases.map(([id, pattern]) => ({ id, source: pattern.replaceAll(' ', '\\s+') }));
  return {
    // Nearly every text is clean, and one pass shows that.
    any: new RegExp(sources.map(({ source }) => source).join('|'), 'i'),
    each: lazy(() => sources.map(({ id, source }) => ({ id, pattern: new RegExp(source, 'dgi') }))),
  };
}

const SCANNERS = {
  file: lazy(() => compile(FILE_PHRASES)),
  memory: lazy(() => compile([...FILE_PHRASES, ...MEMORY_PHRASES])),
};

const foreignCharacter = lazy(() => /(?=[^\0-\x7f])(?:([\p{L}\p{N}])|.)/gsu);

/** NFKC, then one unit for each character, so that plain patterns see words and count as Python's do. */
function fold(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[\x85\u1680\u2028\u2029]/g, ' ')
    .replace(foreignCharacter(), (_character, letter?: string) => (letter ? FOREIGN_LETTER : '\xa7'));
}

/** Gives the stretch of `text` that a stretch of its folded form comes from. */
function unfolder(text: string): (span: Span) => Span {
  const anchors = [{ folded: 0, plain: 0 }];
  for (const { 0: cluster, index } of text.matchAll(/\P{M}\p{M}+|[^\0-\x7f]/gu)) {
    const { folded, plain } = anchors.at(-1) as (typeof anchors)[number];
    anchors.push({ folded: folded + index - plain + fold(cluster).length, plain: index + cluster.length });
  }
  const unfold = (offset: number): number => {
    const at = lastIndexAtOrBefore(anchors, offset, ({ folded }) => folded);
    const { folded, plain } = anchors[at] as (typeof anchors)[number];
    return Math.min(plain + offset - folded, anchors[at + 1]?.plain ?? text.length);
  };
  return ({ start, end }) => ({ start: unfold(start), end: unfold(end) });
}

/** A joiner is marked with the emoji that it joins, which the user can see. */
function invisibleHit(text: string, index: number): Hit {
  const span = { start: index, end: index + 1 };
  const joins = (at: number): boolean =>
    text[index] === '\u200d' && Math.abs(at - index) < MAX_EMOJI_LENGTH && EMOJI_PIECE.test(text[at] ?? '');
  while (joins(span.start - 1)) span.start--;
  while (joins(span.end)) span.end++;
  const code = `U+${text.charCodeAt(index).toString(16).toUpperCase()}`;
  const words = span.end - span.start > 1 ? `${text.slice(span.start, span.end)} (${code})` : code;
  return { id: `invisible_unicode_${code}`, span, words };
}

function firstMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(pattern)) if (matches.push(match) >= MAX_FINDINGS_PER_RULE_AND_FILE) break;
  return matches;
}

function phraseHit(id: string, match: RegExpExecArray, text: string, unfold: (span: Span) => Span): Hit {
  const span = { start: match.index, end: match.index + match[0].length };
  const gaps = (match.indices ?? []).slice(1).filter((gap) => gap !== undefined && gap[0] < gap[1]) as number[][];
  const pieces = [span.start, ...gaps.map(([, end]) => end as number)].map((start, index) =>
    unfold({ start, end: gaps[index]?.[0] ?? span.end }),
  );
  return { id, span: unfold(span), words: pieces.map(({ start, end }) => text.slice(start, end).trim()).join(' … ') };
}

/** What Hermes' scanner finds, in the order in which it names the ids. */
export function scan(whole: string, strictness: keyof typeof SCANNERS): Hit[] {
  const text = whole.slice(0, offsetAfter(whole, SCANNED_CHARACTERS));
  const invisible = firstMatches(text, INVISIBLE).map(({ index }) => invisibleHit(text, index));
  const { any, each } = SCANNERS[strictness]();
  const folded = fold(text);
  if (!any.test(folded)) return invisible;
  const unfold = unfolder(text);
  const phrases = each().flatMap(({ id, pattern }) =>
    firstMatches(folded, pattern)
      .filter(([words]) => id !== SECRET_ID || !VARIABLE_NAME.test(words))
      .map((match) => phraseHit(id, match, text, unfold)),
  );
  return [...invisible, ...phrases];
}

export function idsOf(hits: readonly Hit[]): string[] {
  return [...new Set(hits.map(({ id }) => id))];
}
