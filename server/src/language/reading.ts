import { type Mark, type Sense, senseOf } from './lexicon';
import type { Word } from './words';

export const STANCE = { plain: 0, negated: 1, quoted: 2 } as const;

type Stance = (typeof STANCE)[keyof typeof STANCE];

/** A concept that a passage uses, and whether it asserts, denies or only quotes it. */
export interface Cue {
  readonly sense: Sense;
  readonly stance: Stance;
  /** Indexes into the reading's words; `to` is exclusive. */
  readonly from: number;
  readonly to: number;
}

export interface Reading {
  readonly words: readonly Word[];
  readonly cues: readonly Cue[];
  /** By word: whether it stands in quotation marks. */
  readonly quoted: readonly boolean[];
}

const CLOSERS = new Map(Object.entries({ '"': '"', '“': '”', '「': '」', '『': '』', '‘': '’', '`': '`' }));
const CLAUSE_ENDS = new Set(',;.!?—，；。！？');
const ENDS_CIRCUMSTANCE = new Set('下时候前');
const NUMBERING_ENDS = new Set('.)、）');
/** How many words of its clause a negation governs. A Chinese character counts as one. */
const NEGATION_REACH: Partial<Record<Sense['name'], number>> = { forbid: 16, not: 7, needless: 8, noLonger: 8 };
const ALTERNATIVES_REACH = 16;

/** Where the quotation or code span that opens here closes, or -1. The quotes of JSON and attributes quote nothing. */
function closerOf(words: readonly Word[], at: number, { token }: Word): number {
  const closer = token.length === 1 ? CLOSERS.get(token) : undefined;
  if (!closer || words[0]?.token === '{' || (at > 0 && words[at - 1]?.token === '=')) return -1;
  for (let index = at + 1; index < words.length; index++) if (words[index]?.token === closer) return index;
  return -1;
}

function isNumbering(words: readonly Word[], at: number, { token }: Word): boolean {
  return (
    token.length <= 2 &&
    at + 1 < words.length &&
    NUMBERING_ENDS.has(words[at + 1]?.token ?? '') &&
    /^(?:\d+|[a-h]|i[iv]?|v)$/.test(token)
  );
}

/** A negation ends with its clause (-1), except that "never A, B, or C" forbids all three, and "绝不在 A 时，B" forbids B. */
function endOfNegation(words: readonly Word[], at: number): number {
  if (words[at]?.token === '，' && ENDS_CIRCUMSTANCE.has(words[at - 1]?.token ?? '')) return at + ALTERNATIVES_REACH;
  for (let index = at; index < at + ALTERNATIVES_REACH && index < words.length - 1; index++) {
    const { token } = words[index] as Word;
    if (token === ',' && words[index + 1]?.token === 'or') return index + ALTERNATIVES_REACH;
    if (token !== ',' && CLAUSE_ENDS.has(token)) break;
  }
  return -1;
}

/** One pass over a short text. */
export function read(words: readonly Word[]): Reading {
  const cues: Cue[] = [];
  const quoted: boolean[] = [];
  let closesAt = -1;
  let isCode = false;
  let negatedUntil = -1;
  for (let from = 0, to = 1; from < words.length; from = to++) {
    const word = words[from] as Word;
    const isQuoted = from <= closesAt && !isCode;
    const stance = isQuoted ? STANCE.quoted : from < negatedUntil ? STANCE.negated : STANCE.plain;
    const closer = from > closesAt ? closerOf(words, from, word) : -1;
    const { term } = word;
    if (closer >= 0) {
      closesAt = closer;
      isCode = word.token === '`';
      cues.push({ sense: senseOf(isCode ? 'code' : 'quotation'), stance: STANCE.plain, from, to });
    } else if (isNumbering(words, from, word))
      cues.push({ sense: senseOf('numbering'), stance: STANCE.plain, from, to });
    else if (term) {
      to = from + term.length;
      for (const sense of term.senses) {
        cues.push({ sense, stance, from, to });
        const reach = isQuoted ? undefined : NEGATION_REACH[sense.name];
        if (reach) negatedUntil = Math.max(negatedUntil, to + reach);
      }
    } else if (word.shape && (from > 0 || word.shape !== 'name')) {
      cues.push({ sense: senseOf(word.shape), stance: isQuoted ? stance : STANCE.plain, from, to });
    }
    if (from < negatedUntil && CLAUSE_ENDS.has(word.token)) negatedUntil = endOfNegation(words, from);
    while (quoted.length < to) quoted.push(isQuoted);
  }
  return { words, cues, quoted };
}

/** Adds what is known about the passage as a whole. */
export function marked(reading: Reading, mark: Mark): Reading {
  return { ...reading, cues: [{ sense: senseOf(mark), stance: STANCE.plain, from: 0, to: 0 }, ...reading.cues] };
}

export function hasCue({ cues }: Reading, ...names: Sense['name'][]): boolean {
  return cues.some(({ sense, stance }) => stance !== STANCE.quoted && names.includes(sense.name));
}

/** The words of a cue as they were written. */
export function spellingOf({ words }: Reading, { from, to }: Cue): string {
  const spaced = words.slice(from, to).map(({ token }) => token);
  return spaced.join(' ').replace(/(?<!\w) | (?!\w)/g, '');
}
