import { groupBy } from '../common/collections';
import { getOrCompute, lazy } from '../common/memo';
import { hashOf } from './hash';
import { type Concept, VOCABULARY } from './vocabulary/index';
import { analyse, type Shape, tokensOf, type Word } from './words';

/** Signs that are no words: a code span, a quotation, a numbered step, and text that is hidden or disguised. */
export type Mark = 'code' | 'quotation' | 'numbering' | 'comment' | 'disguise';

export interface Sense {
  readonly name: Concept | Shape | Mark;
  readonly hash: number;
}

export interface Term {
  readonly stems: readonly string[];
  readonly senses: readonly Sense[];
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
const entries = new Map<string, Entry>();
const termsByInitials = new Map<string, Map<string, Term[]>>();

export function senseOf(name: Sense['name']): Sense {
  return { name, hash: hashOf(name) };
}

function initialsOf(text: string): string {
  return text.slice(0, /^[a-z]{2}/.test(text) ? 2 : 1);
}

const spellingsByInitials = lazy(() => {
  const spellings = Object.entries(VOCABULARY).flatMap(([concept, terms]) => {
    const sense = senseOf(concept as Concept);
    return terms.split(/\s+/).map((spelling) => ({ spelling, sense }));
  });
  return groupBy(spellings, ({ spelling }) => initialsOf(spelling));
});

/** Terms are prepared by their first letters when first needed, so a small file pays for few of them. */
function termsWith(initials: string): Map<string, Term[]> {
  const analysed = (spellingsByInitials().get(initials) ?? []).map(({ spelling, sense }) => ({
    stems: tokensOf(spelling).map((token) => analyse(token).stem),
    sense,
  }));
  const terms = Array.from(groupBy(analysed, ({ stems }) => stems.join(' ')).values(), (same) => ({
    stems: same[0]?.stems ?? [],
    senses: [...new Set(same.map(({ sense }) => sense))],
  }));
  return groupBy(
    terms.sort((a, b) => b.stems.length - a.stems.length),
    ({ stems }) => stems[0] ?? '',
  );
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
    terms: getOrCompute(termsByInitials, initialsOf(stem), termsWith).get(stem) ?? [],
  };
}

export function lookUp(token: string): Entry {
  const known = entries.get(token);
  if (known) return known;
  if (entries.size >= MAX_REMEMBERED_WORDS) entries.clear();
  return getOrCompute(entries, token, describe);
}
