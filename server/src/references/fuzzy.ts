import fuzzysort from 'fuzzysort';
import { memoize } from '../common/memo';

export interface Match {
  readonly path: string;
  /** Higher is better: about 1 for an exact name, plus the bonus. */
  readonly score: number;
}

/** The library ranks well but is too slow for every path of a large project, so it sees only this many. */
const SHORTLIST = 150;

const lowerCased = memoize((paths: readonly string[]): string[] => paths.map((path) => path.toLowerCase()));

function holdsInOrder(letters: readonly string[], text: string, from: number): boolean {
  let at = from;
  for (const letter of letters) {
    at = text.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

/** From 0 to 1: a hit in the name beats one in the folders, and an unbroken one beats scattered letters. */
function roughFit(query: string, letters: readonly string[], path: string): number {
  const nameStart = path.lastIndexOf('/') + 1;
  const inName = path.indexOf(query, nameStart);
  if (inName >= 0) return inName === nameStart ? 1 : 0.8;
  if (path.includes(query)) return 0.7;
  return holdsInOrder(letters, path, nameStart) ? 0.5 : 0.2;
}

const best = (matches: Match[], limit: number): Match[] => matches.sort((a, b) => b.score - a.score).slice(0, limit);

function shortlist(paths: readonly string[], query: string, bonusOf: (path: string) => number): Match[] {
  const letters = Array.from(query).filter((letter) => letter !== ' ');
  const lower = lowerCased(paths);
  let kept: Match[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < paths.length; index++) {
    const text = lower[index] as string;
    if (!holdsInOrder(letters, text, 0)) continue;
    const path = paths[index] as string;
    const score = (query ? roughFit(query, letters, text) : 0) + bonusOf(path) - path.length / 1_000;
    if (score <= floor || kept.push({ path, score }) < SHORTLIST * 2) continue;
    kept = best(kept, SHORTLIST);
    floor = kept.at(-1)?.score ?? floor;
  }
  return best(kept, SHORTLIST);
}

/** The paths that hold the query's letters in order, best first. Pass the same array each time: work on it is kept. */
export function fuzzyFind(paths: readonly string[], query: string, bonusOf: (path: string) => number): Match[] {
  const rough = shortlist(paths, query.toLowerCase(), bonusOf);
  if (query === '') return rough;
  const ranked = rough.map(({ path, score }) => ({ path, score: score + (fuzzysort.single(query, path)?.score ?? 0) }));
  // Otherwise it keeps every path and query that it has ever seen.
  fuzzysort.cleanup();
  return best(ranked, SHORTLIST);
}
