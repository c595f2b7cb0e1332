import fuzzysort from 'fuzzysort';
import { memoize } from '../../common/memo';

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

type LetterTest = (text: string, from: number) => boolean;

/** `[^a]*a[^b]*b` can match in only one way, so it is linear, and it is several times faster than a loop. */
function testForLetters(query: string): LetterTest {
  const units = query.replaceAll(' ', '').split('');
  const escaped = units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const pattern = new RegExp(escaped.map((letter) => `[^${letter}]*${letter}`).join(''), 'y');
  return (text, from) => {
    pattern.lastIndex = from;
    return pattern.test(text);
  };
}

/** From 0 to 1: a hit in the name beats one in the folders, and an unbroken one beats scattered letters. */
function roughFit(query: string, holdsLetters: LetterTest, path: string, nameStart: number): number {
  if (!holdsLetters(path, nameStart)) return path.includes(query) ? 0.7 : 0.2;
  const at = path.indexOf(query, nameStart);
  if (at < 0) return path.includes(query) ? 0.7 : 0.5;
  return at === nameStart ? 1 : 0.8;
}

const best = (matches: Match[], limit: number): Match[] => matches.sort((a, b) => b.score - a.score).slice(0, limit);

function shortlist(paths: readonly string[], query: string, bonusOf: (path: string) => number): Match[] {
  const holdsLetters = testForLetters(query);
  const { lower, nameStarts } = prepared(paths);
  let kept: Match[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < paths.length; index++) {
    const text = lower[index] as string;
    if (!holdsLetters(text, 0)) continue;
    const path = paths[index] as string;
    const score =
      (query ? roughFit(query, holdsLetters, text, nameStarts[index] as number) : 0) +
      bonusOf(path) -
      path.length / 1_000;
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
