// Cues from the way that two sentences are built alike. Where they are, the words that differ are set against each other.
import type { Cues } from './clashes/clash';
import { isAtHome, isSame, presenceOf } from './overlap';
import type { Reading } from './reading';
import type { Term } from './terms';

/** The weight of a word that stands right beside a shared one, and that the other side lacks. */
function ownNeighbour(terms: readonly Term[], at: number, step: 1 | -1, others: readonly Term[]): number {
  const [shared, neighbour] = [terms[at] as Term, terms[at + step]];
  const gap = neighbour && Math.max(shared.start, neighbour.start) - Math.min(shared.end, neighbour.end);
  return neighbour && gap !== undefined && gap <= 1 && presenceOf(neighbour, others) === 0
    ? neighbour.meaning.weight
    : 0;
}

/** "Access tokens" and "refresh tokens" share a word, but each side narrows it in its own way. */
export function narrowingCues(ours: readonly Term[], theirs: readonly Term[]): Cues {
  const cues = { upperNarrows: 0, lowerNarrows: 0, bothNarrow: 0, lowerCompounds: 0, bothCompound: 0, sameOrder: 0 };
  const raise = (name: keyof typeof cues, value: number): void => {
    cues[name] = Math.max(cues[name], value);
  };
  for (const [at, term] of ours.entries()) {
    const there = theirs.findIndex((other) => isSame(term, other));
    if (there < 0) continue;
    const [upper, lower] = [ownNeighbour(ours, at, -1, theirs), ownNeighbour(theirs, there, -1, ours)];
    raise('upperNarrows', upper);
    raise('lowerNarrows', lower);
    raise('bothNarrow', Math.min(upper, lower));
    raise('lowerCompounds', ownNeighbour(theirs, there, 1, ours));
    raise('bothCompound', Math.min(ownNeighbour(theirs, there, 1, ours), ownNeighbour(ours, at, 1, theirs)));
    const [next, theirNext] = [ours[at + 1], theirs[there + 1]];
    raise('sameOrder', Number(next !== undefined && theirNext !== undefined && isSame(next, theirNext)));
  }
  return cues;
}

const areAlike = (a?: Term, b?: Term): boolean => (a && b ? a.text === b.text || isSame(a, b) : a === b);

/** "Apps are bundled by Vite" and "Libraries are bundled by tsup": two other words stand in one slot. */
export function slotCues(above: Reading, below: Reading, rivals: readonly Term[]): Cues {
  const ownIn = ({ words, terms }: Reading, other: Reading): number[] =>
    terms
      .filter((term) => !rivals.includes(term) && presenceOf(term, other.words) < 1)
      .map((term) => words.indexOf(term));
  const cues = { slotSides: 0, slotWeight: 0, slotField: 0 };
  const theirs = ownIn(below, above);
  for (const at of ownIn(above, below)) {
    for (const there of theirs) {
      const [ours, other] = [above.words[at] as Term, below.words[there] as Term];
      const sides = [-1, 1].filter((step) => areAlike(above.words[at + step], below.words[there + step])).length;
      cues.slotSides = Math.max(cues.slotSides, sides);
      if (sides > 0) cues.slotWeight = Math.max(cues.slotWeight, Math.min(ours.meaning.weight, other.meaning.weight));
      if (sides > 0 && isAtHome(ours, [other])) cues.slotField = 1;
    }
  }
  const texts = new Set(above.words.map(({ text }) => text));
  const same = below.words.filter(({ text }) => texts.has(text)).length;
  return { ...cues, sameWording: (2 * same) / (above.words.length + below.words.length) };
}
