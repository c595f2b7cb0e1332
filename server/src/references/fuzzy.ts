import fuzzysort from 'fuzzysort';
import { memoize } from '../common/memo';

interface Match {
  readonly path: string;
  /** Higher is better: about 1 for an exact name, plus the bonus. */
  readonly score: number;
}

/** The library ranks well but is too slow for every path of a large project, so it sees only this many. */
const SHORTLIST = 150;

const prepared = memoize((paths: readonly string[]) => {
  const lower = paths.map((path) => path.toLowerCase());
  return { lower, nameStarts: Uint32Array.from(lower, (path) => path.lastIndexOf('/') + 1) };
});

function holdsInOrder(letters: readonly number[], text: string, from: number): boolean {
  let found = 0;
  for (let at = from; found < letters.length && at < text.length; at++) {
    if (text.charCodeAt(at) === letters[found]) found++;
  }
  return found === letters.length;
}

/** From 0 to 1: a hit in the name beats one in the folders, and an unbroken one beats scattered letters. */
function roughFit(query: string, letters: readonly number[], path: string, nameStart: number): number {
  if (!holdsInOrder(letters, path, nameStart)) return path.includes(query) ? 0.7 : 0.2;
  const at = path.indexOf(query, nameStart);
  if (at < 0) return path.includes(query) ? 0.7 : 0.5;
  return at === nameStart ? 1 : 0.8;
}

const best = (matches: Match[], limit: number): Match[] => matches.sort((a, b) => b.score - a.score).slice(0, limit);

function shortlist(paths: readonly string[], query: string, bonusOf: (path: string) => number): Match[] {
  const letters = query
    .replaceAll(' ', '')
    .split('')
    .map((letter) => letter.charCodeAt(0));
  const { lower, nameStarts } = prepared(paths);
  let kept: Match[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < paths.length; index++) {
    const text = lower[index] as string;
    if (!holdsInOrder(letters, text, 0)) continue;
    const path = paths[index] as string;
    const score =
      (query ? roughFit(query, letters, text, nameStarts[index] as number) : 0) + bonusOf(path) - path.length / 1_000;
    if (score <= floor || kept.push({ path, score }) < SHORTLIST * 2) continue;
    kept = best(kept, SHORTLIST);
    floor = kept.at(-1)?.score ?? floor;
  }
  return best(kept, SHORTLIST);
}

/** The paths that hold the query's letters in order, best first. Pass the same array each time: work on it is kept. */
export function fuzzyFind(paths: readonly string[], query: string, bonusOf: (path: string) => number): string[] {
  const rough = shortlist(paths, query.toLowerCase(), bonusOf);
  if (query === '') return rough.map(({ path }) => path);
  const ranked = rough.map(({ path, score }) => ({ path, score: score + (fuzzysort.single(query, path)?.score ?? 0) }));
  // Otherwise it keeps every path and query that it has ever seen.
  fuzzysort.cleanup();
  return best(ranked, SHORTLIST).map(({ path }) => path);
}
