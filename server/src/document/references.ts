// The parser of `@` references. This file holds the grammar as Hermes reads it; references-meant.ts widens it.
import { lazy } from '../common/memo';
import type { Span } from '../common/span';

export type ReferenceKind = 'file' | 'folder' | 'diff' | 'staged' | 'git' | 'url';

/** Counts from 1, both ends included. As written, so it may be reversed or lie past the end. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface ReferenceValue {
  /** Without quotes and line range. Empty for `@diff` and `@staged`. */
  readonly target: string;
  readonly range?: LineRange;
}

export interface Reference extends ReferenceValue {
  readonly kind: ReferenceKind;
  readonly span: Span;
}

export const MAX_COMMITS = 10;

const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

// Hermes is written in Python, whose \w, \d and \s differ from JavaScript's.
const hermes = lazy(() => {
  const word = String.raw`\p{L}\p{N}_`;
  const range = String.raw`:(\p{Nd}+)(?:-(\p{Nd}+))?`;
  const quoted = '`[^`\\n]+`|"[^"\\n]+"|\'[^\'\\n]+\'';
  const bare = String.raw`[^\p{White_Space}\x1c-\x1f]+`;
  return {
    reference: new RegExp(
      `(?<![${word}/])@(?:(diff|staged)(?![${word}])|(file|folder|git|url):((?:${quoted})(?:${range})?|${bare}))`,
      'gu',
    ),
    finalRange: new RegExp(`(?<!^)${range}$`, 'u'),
    digit: /\p{Nd}/u,
  };
});

/** Unicode lays out the digits of each script in runs of ten, from zero. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  if (code < 0x80) return Number(digit);
  let zero = code;
  while (hermes().digit.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

function numberOf(digits: string): number {
  return Number(Array.from(digits, digitValue).join(''));
}

export function rangeOf(first: string, last: string | undefined): LineRange {
  return { first: numberOf(first), last: numberOf(last ?? first) };
}

/** The whole number after `@git:`, in any script. None at all means 1. */
export function commitCountOf(target: string): number | undefined {
  if (target === '') return 1;
  const [, sign, digits] = /^\s*([+-]?)(\p{Nd}+)\s*$/u.exec(target) ?? [];
  return digits === undefined ? undefined : numberOf(digits) * (sign === '-' ? -1 : 1);
}

export function clampCommits(count: number): number {
  return Math.max(1, Math.min(count, MAX_COMMITS));
}

/** Drops the sentence's punctuation from the end, then closing brackets while they outnumber their openers. */
export function withoutTrailingPunctuation(value: string, punctuation = ',.;!?'): string {
  let end = value.length;
  while (end > 0 && punctuation.includes(value.charAt(end - 1))) end--;
  const surplus = new Map<string, number>();
  for (; end > 0; end--) {
    const closer = value.charAt(end - 1);
    const opener = OPENERS[closer];
    if (!opener) break;
    const extra = surplus.get(closer) ?? value.split(closer).length - value.split(opener).length;
    if (extra <= 0) break;
    surplus.set(closer, extra - 1);
  }
  return value.slice(0, end);
}

function unquoted(value: string): string {
  return value.length > 1 && /^[`"']/.test(value) && value.at(0) === value.at(-1) ? value.slice(1, -1) : value;
}

function valueAsHermes(kind: ReferenceKind, written: string): ReferenceValue {
  const value = withoutTrailingPunctuation(written);
  const match = kind === 'file' ? hermes().finalRange.exec(value) : null;
  if (!match?.[1]) return { target: unquoted(value) };
  return { target: unquoted(value.slice(0, match.index)), range: rangeOf(match[1], match[2]) };
}

/** The references that Hermes finds in a message, misreadings included. */
export function readAsHermes(text: string): Reference[] {
  return Array.from(text.matchAll(hermes().reference), (match) => {
    const kind = (match[1] ?? match[2]) as ReferenceKind;
    const span = { start: match.index, end: match.index + match[0].length };
    return { kind, span, ...valueAsHermes(kind, match[3] ?? '') };
  });
}

/** Equal for two references that attach the same thing. */
export function keyOf({ kind, target, range }: Omit<Reference, 'span'>): string {
  return [kind, target, range?.first, range?.last].join('\0');
}

/** The one spelling that both readings agree on. `isGlued`: text follows with no space between. */
export function spell({ kind, target, range }: Omit<Reference, 'span'>, { isGlued = false } = {}): string {
  if (kind === 'diff' || kind === 'staged') return `@${kind}`;
  const looksLikeRange = kind === 'file' && /.(?::\d|#L)/.test(target);
  const isPlain =
    !isGlued && !looksLikeRange && !/[\s`"'*<>，。、；：！？（）【】《》“”‘’「」]|[,.;:!?)\]}]$/.test(target);
  const quote = isPlain ? '' : (['"', "'", '`'].find((mark) => !target.includes(mark)) ?? '');
  const lines = range ? `:${range.first}${range.last === range.first ? '' : `-${range.last}`}` : '';
  return `@${kind}:${quote}${target}${quote}${lines}`;
}
