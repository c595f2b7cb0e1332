import { blankMeaning, COMMON_WEIGHT, type Meaning, meaningOf } from './lexicon';
import { chineseNumber } from './numbers';
import { type Piece, piecesOf } from './pieces';
import { isChinese, vocabulary } from './senses';
import type { Marker } from './vocabulary/markers';

/** A word, a phrase, a number or a pause. The span counts in the sentence. */
export interface Term extends Piece {
  readonly meaning: Meaning;
}

const CHINESE_NUMERALS = '零一二两三四五六七八九十百千万半';
const SUFFIX = /(?:'s|ies|ied|ing|ed|es|s|ly)$/;
const NOTHING = blankMeaning();

export const has = ({ meaning }: Term, marker: Marker): boolean => meaning.markers.includes(marker);
export const isAbout = ({ meaning }: Term, subject: string): boolean => meaning.subjects.includes(subject);
export const isDenial = (term: Term): boolean => has(term, 'not') || has(term, 'banned');
export const isTelling = ({ meaning }: Term): boolean => meaning.weight > COMMON_WEIGHT;
export const isUnambiguous = (term: Term): boolean => isTelling(term) && !term.meaning.register;
/** A tool, a library or the like, as lists of them are written. */
export const isNamedThing = ({ isName, meaning }: Term): boolean =>
  meaning.weight === 1 && (isName || !meaning.isKnown || meaning.options.length > 0);

function areAlike({ meaning: a, code }: Term, { meaning: b, code: otherCode }: Term): boolean {
  const isPlain = ({ subjects, broader }: Meaning): boolean => subjects.length === 1 && broader.length === 0;
  if (a.subjects[0] !== b.subjects[0] || code !== otherCode) return false;
  return a === b || (isPlain(a) && isPlain(b));
}

/** The words of substance, each once. */
export function contentOf(terms: readonly Term[]): Term[] {
  return terms.filter(
    (term, at) => term.meaning.weight > 0 && terms.findIndex((other) => areAlike(term, other)) === at,
  );
}

/** The word, then what it may be an inflection of. */
function formsOf(word: string): string[] {
  const suffix = word.length > 3 ? SUFFIX.exec(word)?.[0] : undefined;
  if (!suffix) return [word];
  const stem = word.slice(0, -suffix.length);
  if (suffix === 's' || suffix === "'s" || suffix === 'ly') return [word, stem];
  if (suffix.startsWith('ie')) return [word, `${stem}y`, `${stem}ie`];
  if (suffix === 'es' && !/[sxzh]$/.test(stem)) return [word, `${stem}e`];
  return stem.at(-1) === stem.at(-2) ? [word, stem, stem.slice(0, -1)] : [word, `${stem}e`, stem];
}

function meaningAmong(phrases: readonly string[]): Meaning | undefined {
  for (const phrase of phrases) {
    const meaning = meaningOf(phrase);
    if (meaning) return meaning;
  }
  return undefined;
}

/** The longest phrase that starts at a piece. Its first and last words may be inflected. */
function phraseAt(pieces: readonly Piece[], from: number): { meaning?: Meaning; length: number } {
  const { text, isName, code } = pieces[from] as Piece;
  const forms = formsOf(text);
  // `^word` is the meaning that a word has only as a name.
  let found = { meaning: meaningAmong(isName ? [`^${text}`, ...forms] : forms), length: 1 };
  const { beginnings } = vocabulary();
  for (let head of forms) {
    for (let length = 2; beginnings.has(head) && from + length <= pieces.length; length++) {
      const next = (pieces[from + length - 1] as Piece).text;
      const joined = isChinese(next) && isChinese(head.slice(-1)) ? head : `${head}-`;
      const meaning = length > found.length ? meaningAmong(formsOf(next).map((form) => joined + form)) : undefined;
      // "With `--no-verify`" does not say "with no".
      const entersCode = pieces[from + length - 1]?.code !== code;
      if (meaning && (meaning.weight > 0 || !entersCode)) found = { meaning, length };
      head = joined + next;
    }
  }
  return found;
}

function unknown(subjects: string[], weight: number): Meaning {
  return { ...NOTHING, subjects, weight, isKnown: false };
}

function unknownWord({ text, code }: Piece): Meaning {
  if (/^\d/.test(text)) return { ...NOTHING, number: Number.parseFloat(text.replaceAll(',', '')) };
  if (code !== undefined && /^\W/.test(text)) return unknown([text], 1);
  if (!/^[a-z]./.test(text)) return NOTHING;
  return unknown([(formsOf(text).at(-1) as string).replace(/(?<=.{3})(?:e|ion|ment)$/, '')], 1);
}

/** Chinese outside the vocabulary is not split into words: each character stands for the pairs that it is part of. */
function unknownCharacter(pieces: readonly Piece[], at: number, previous: Term | undefined): Meaning {
  const { text, start, end } = pieces[at] as Piece;
  const next = pieces[at + 1];
  const pairs: string[] = [];
  if (previous?.end === start && !previous.meaning.isKnown) pairs.push(previous.text + text);
  if (next?.start === end && isChinese(next.text)) pairs.push(text + next.text);
  if (previous?.end === start && previous.meaning.isKnown) pairs.push(previous.text.slice(-1) + text);
  return unknown(pairs.length > 0 ? pairs : [text], 1.5 * COMMON_WEIGHT);
}

function numeralsAt(pieces: readonly Piece[], from: number): string {
  let numerals = '';
  for (let at = from; CHINESE_NUMERALS.includes(pieces[at]?.text ?? '?'); at++) numerals += pieces[at]?.text;
  return numerals;
}

/** In code, `any` and `as` are things that are spoken of. But a flag or a setting such as `strict: false` undoes. */
function isMention({ code, text }: Piece, { weight, unit, markers }: Meaning, isAmongChinese: boolean): boolean {
  if (weight > 0 || unit || (markers.includes('undo') && (code === undefined || /^-|^[.@][\w.]+$|[=:]/.test(code))))
    return false;
  return code !== undefined || (isAmongChinese && /^[a-z]/.test(text));
}

/** As in "emoji-free", `--no-sandbox` and `scalable=no`. */
function isUndoingAffix({ text, start, code }: Piece, sentence: string): boolean {
  const before = sentence.slice(Math.max(0, start - 2), start);
  if (text === 'no') return code !== undefined && /--|=$/.test(before) && !code.includes('no-verify');
  return text === 'free' && before.endsWith('-');
}

export function termsOf(sentence: string): Term[] {
  const isAmongChinese =
    (sentence.match(/[\u3400-\u9fff]/g)?.length ?? 0) * 2 >= (sentence.match(/ [a-z]+(?= )/g)?.length ?? 0) + 1;
  const pieces = piecesOf(sentence, isAmongChinese);
  const terms: Term[] = [];
  for (let at = 0; at < pieces.length; ) {
    const piece = pieces[at] as Piece;
    const numerals = numeralsAt(pieces, at);
    let { meaning, length } = phraseAt(pieces, at);
    if (isUndoingAffix(piece, sentence)) meaning = meaningOf('un');
    if (numerals && (!meaning || length <= numerals.length)) {
      meaning = { ...NOTHING, number: chineseNumber(numerals) };
      length = numerals.length;
    } else if (!meaning && isChinese(piece.text)) meaning = unknownCharacter(pieces, at, terms.at(-1));
    else if (
      !meaning ||
      (length === 1 && !isUndoingAffix(piece, sentence) && isMention(piece, meaning, isAmongChinese))
    )
      meaning = unknownWord(piece);
    const { end } = pieces[at + length - 1] as Piece;
    const text = length === 1 ? piece.text : sentence.slice(piece.start, end).toLowerCase();
    terms.push({ text, start: piece.start, end, isName: piece.isName, code: piece.code, meaning });
    at += length;
  }
  return terms;
}
