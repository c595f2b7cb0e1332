import { getOrCompute } from '../common/memo';
import { hashOf } from './hash';
import { raisedBy } from './questions';
import compiledTerms from './terms.json';
import type { Concept } from './vocabulary/index';
import { analyse, type Shape, tokensOf, type Word } from './words';

/** Signs that are no words: a code span, a quotation, a numbered step, and text that is hidden or disguised. */
export type Mark = 'code' | 'quotation' | 'numbering' | 'comment' | 'disguise';

export interface Sense {
  readonly name: Concept | Shape | Mark;
  readonly hash: number;
  /** The questions that it is a sign of, as bits. */
  readonly raises: number;
}

export interface Term {
  readonly stems: readonly string[];
  readonly senses: readonly Sense[];
  readonly raises: number;
}

export interface Entry extends Word {
  readonly token: string;
  /** Of the stem; of the shape where the spelling is an accident, as in a number or a path. */
  readonly hash: number;
  readonly endingHash: number;
  readonly shapeSense?: Sense;
  /** The terms that start with this word, the longest first. */
  readonly terms: readonly Term[];
}

const MAX_REMEMBERED_WORDS = 50_000;
const NO_TERMS: readonly Term[] = [];
const senses = new Map<Sense['name'], Sense>();
const entries = new Map<string, Entry>();

export function senseOf(name: Sense['name']): Sense {
  return getOrCompute(senses, name, () => ({ name, hash: hashOf(name), raises: raisedBy(name) }));
}

/** terms.json has a line for each term: its concepts with commas between, then its stems after the first. */
function termsOf(first: string): readonly Term[] {
  const lines = Object.hasOwn(compiledTerms, first) ? (compiledTerms as Record<string, string>)[first] : undefined;
  if (!lines) return NO_TERMS;
  return lines.split('\n').map((line) => {
    const [concepts = '', ...rest] = line.split(' ');
    const senses = concepts.split(',').map((concept) => senseOf(concept as Concept));
    return { stems: [first, ...rest], senses, raises: senses.reduce((bits, { raises }) => bits | raises, 0) };
  });
}

function describe(token: string): Entry {
  const { stem, ending, shape } = analyse(token);
  const isSpelt = !shape || shape === 'name' || shape === 'capitals';
  return {
    token,
    stem,
    ending,
    shape,
    hash: hashOf(isSpelt ? stem : `<${shape}>`),
    endingHash: hashOf(ending),
    shapeSense: shape && senseOf(shape),
    terms: termsOf(stem),
  };
}

function lookUp(token: string): Entry {
  const known = entries.get(token);
  if (known) return known;
  if (entries.size >= MAX_REMEMBERED_WORDS) entries.clear();
  return getOrCompute(entries, token, describe);
}

export function entriesOf(text: string): Entry[] {
  const words: Entry[] = [];
  for (const token of tokensOf(text)) words.push(lookUp(token));
  return words;
}

/** The longest term that starts at a word. */
export function termAt(words: readonly Entry[], at: number): Term | undefined {
  const { terms } = words[at] as Entry;
  for (let index = 0; index < terms.length; index++) {
    const { stems } = terms[index] as Term;
    if (at + stems.length > words.length) continue;
    let length = 1;
    while (length < stems.length && (words[at + length] as Entry).stem === stems[length]) length++;
    if (length === stems.length) return terms[index];
  }
  return undefined;
}

/** The questions that these words show a sign of, as bits. */
export function questionsRaisedBy(words: readonly Entry[]): number {
  let bits = 0;
  for (let at = 0; at < words.length; at++) {
    const { shapeSense, terms } = words[at] as Entry;
    if (shapeSense) bits |= shapeSense.raises;
    if (terms !== NO_TERMS) bits |= termAt(words, at)?.raises ?? 0;
  }
  return bits;
}
