// What the author meant by an `@` reference, where it touches Chinese text, punctuation or Markdown.
import { lazy } from '../common/memo';
import type { Span } from '../common/span';
import {
  keyOf,
  type Reference,
  type ReferenceKind,
  type ReferenceValue,
  rangeOf,
  readAsHermes,
  withoutTrailingPunctuation,
} from './references';

/** Chinese has no spaces, so only the disk can say where a name ends and the sentence goes on. */
export type Exists = (target: string) => boolean;

interface Reading extends ReferenceValue {
  readonly length: number;
}

/** Longer than any path or address in use. */
const MAX_VALUE_LENGTH = 2_048;
const MAX_ENDINGS_TRIED = 12;
const MAX_REFERENCES_PROBED = 500;

export const MAY_HOLD_REFERENCE = /[@＠](?:diff|staged|(?:file|folder|git|url)[:：])/i;
/** An `@` after one of these belongs to an e-mail address or a path. */
export const JOINS_AT_SIGN = String.raw`[\w/\u00c0-\u052f]`;

const patterns = lazy(() => {
  const han = String.raw`[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]`;
  const punctuation = '[，。、；！？（）【】《》“”‘’「」…]|——|：(?![0-9０-９])';
  const markup = String.raw`["\x60<>|]|\*\*|\]\(|'(?:s\b|$)|[,;](?=[a-z]|${han})`;
  const particle = '[的里中下内和与及跟或并这那]';
  const digits = '([0-9０-９]+)';
  const range = `(?:[:：]|#L)${digits}(?:[-–—~～－]L?${digits}|:[0-9]+)?`;
  return {
    opener: new RegExp(`(?<!${JOINS_AT_SIGN})[@＠](?:(diff|staged)(?![./-]?\\w)|(file|folder|git|url)[:：])`, 'gi'),
    quoted: new RegExp(
      `^("[^"\\r\\n]+"|'[^'\\r\\n]+'|\`[^\`\\r\\n]+\`|“[^”\\r\\n]+”|‘[^’\\r\\n]+’|「[^」\\r\\n]+」)(?:${range})?`,
    ),
    finalRange: new RegExp(`(?<!^)${range}$`),
    likelyEnd: {
      path: new RegExp(`(?!^)(?:${markup})|${punctuation}|(?=${han})(?<=\\.\\w{1,10}|[:：#][\\dL０-９–~-]{1,20})`),
      git: new RegExp(`${markup}|${punctuation}|${han}`),
      url: new RegExp(`["\`<>]|\\*\\*|\\]\\(|${punctuation}|：|(?<=[\\w/])${particle}`),
    },
    possibleEnd: new RegExp(
      `${markup}|${punctuation}|[*']|(?<=[\\w)\\]])${han}|(?<!/)${particle}|(?<=/)[里下中]|\\s|$`,
      'g',
    ),
  };
});

function splitRange(kind: ReferenceKind, value: string): ReferenceValue {
  const match = kind === 'file' ? patterns().finalRange.exec(value) : null;
  return match?.[1] ? { target: value.slice(0, match.index), range: rangeOf(match[1], match[2]) } : { target: value };
}

function readBare(kind: ReferenceKind, written: string): Reading {
  let value = written;
  // `.` and `..` are folders, not full stops.
  if (kind !== 'folder' || !/(?:^|\/)\.\.?$/.test(value)) {
    for (let pass = 0; pass < 2; pass++) value = withoutTrailingPunctuation(value, ',.;:!?');
  }
  return { length: value.length, ...splitRange(kind, value.trimStart().replaceAll('\\ ', ' ')) };
}

function readQuoted(kind: ReferenceKind, rest: string, exists: Exists): Reading | undefined {
  const [whole, quoted, first, last] = patterns().quoted.exec(rest) ?? [];
  if (!whole || !quoted) return undefined;
  const target = quoted.slice(1, -1);
  if (kind === 'file' && first) return { length: whole.length, target, range: rangeOf(first, last) };
  return { length: quoted.length, ...(kind === 'file' && !exists(target) ? splitRange(kind, target) : { target }) };
}

/** The longest name that exists within the first word, else the shortest that takes in more words. */
function readExisting(kind: ReferenceKind, line: string, wordLength: number, exists: Exists): Reading | undefined {
  const ends = Array.from(line.matchAll(patterns().possibleEnd), ({ index }) => index);
  const inWord = ends.filter((end) => end < wordLength).slice(0, MAX_ENDINGS_TRIED);
  const beyond = ends.filter((end) => end > wordLength).slice(0, MAX_ENDINGS_TRIED / 3);
  return [wordLength, ...inWord.reverse(), ...beyond]
    .map((end) => readBare(kind, line.slice(0, end)))
    .find(({ target }) => target !== '' && exists(target));
}

function readValue(kind: ReferenceKind, line: string, exists: Exists | undefined): Reading | undefined {
  const [word = ''] = line.split(/\s/, 1);
  const isPath = kind === 'file' || kind === 'folder';
  const existing = isPath && exists && readExisting(kind, line, word.length, exists);
  if (existing) return existing;
  // Kotlin has annotations of the form `@file:JvmName("…")`.
  if (kind === 'file' && /^(?:[A-Z]\w*\(|\[[A-Z])/.test(word)) return undefined;
  const end = word.search(patterns().likelyEnd[kind === 'git' || kind === 'url' ? kind : 'path']);
  const reading = readBare(kind, end < 0 ? word : word.slice(0, end));
  return reading.target === '' ? undefined : reading;
}

/** Each span holds the reference alone, without the punctuation or words that touch it. */
export function readAsMeant(text: string, exists: Exists): Reference[] {
  if (!MAY_HOLD_REFERENCE.test(text)) return [];
  const references: Reference[] = [];
  const openers = Array.from(text.matchAll(patterns().opener));
  for (const [index, opener] of openers.entries()) {
    if (opener.index < (references.at(-1)?.span.end ?? 0)) continue;
    const kind = (opener[1] ?? opener[2] ?? '').toLowerCase() as ReferenceKind;
    const from = opener.index + opener[0].length;
    const rest = text.slice(from, from + MAX_VALUE_LENGTH);
    const [line = ''] = rest.slice(0, (openers[index + 1]?.index ?? text.length) - from).split(/[\r\n]/, 1);
    const reading = opener[1]
      ? { length: 0, target: '' }
      : (readQuoted(kind, rest, exists) ?? readValue(kind, line, index < MAX_REFERENCES_PROBED ? exists : undefined));
    if (!reading) continue;
    const { length, ...value } = reading;
    references.push({ kind, span: { start: opener.index, end: from + length }, ...value });
  }
  return references;
}

/** How Hermes reads this one reference in its surroundings: `undefined` where it sees none. */
export function hermesReadingOf(text: string, { span }: { readonly span: Span }): Reference | undefined {
  const from = Math.max(0, span.start - 1);
  const [first] = readAsHermes(text.slice(from, span.end + MAX_VALUE_LENGTH / 8));
  return first?.span.start === span.start - from ? first : undefined;
}

export function isMisread(text: string, reference: Reference): boolean {
  const reading = hermesReadingOf(text, reference);
  // Hermes turns `@folder:.` into an empty path, which is the same folder.
  const target = reading?.kind === 'folder' && reading.target === '' ? '.' : reading?.target;
  return !reading || keyOf({ ...reading, target: target ?? '' }) !== keyOf(reference);
}
