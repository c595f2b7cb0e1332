import ignore from 'ignore';
import picomatch from 'picomatch';
import { MAX_GLOB_EXPANSIONS, MAX_GLOB_LENGTH } from './limits';

export type PathTest = (path: string) => boolean;

const INNERMOST_CHOICE = /\{([^{},]*,[^{}]*)\}/;
const MAX_BACKTRACKING_WILDCARDS = 3;
const MAX_BACKTRACKING_GROUPS = 4;
/** No file has this name. As the last part of line and path, it keeps a folder's match from counting for its files. */
const END = '/\x01';

/** At most, and without spelling them out. */
export function expansionCountOf(glob: string): number {
  const outer: (readonly [before: number, earlierChoices: number])[] = [];
  let [count, earlierChoices] = [1, 0];
  for (const [mark] of glob.matchAll(/[{},]/g)) {
    if (mark === '{') {
      outer.push([count, earlierChoices]);
      [count, earlierChoices] = [1, 0];
    } else if (outer.length > 0 && mark === ',') [count, earlierChoices] = [1, earlierChoices + count];
    else if (outer.length > 0) {
      const [before = 1, choicesBefore = 0] = outer.pop() ?? [];
      [count, earlierChoices] = [before * (earlierChoices + count), choicesBefore];
    }
  }
  return outer.reduce((product, [before, choices]) => product * before + choices, count + earlierChoices);
}

function isPastGlobLimit(glob: string): boolean {
  return glob.length > MAX_GLOB_LENGTH || expansionCountOf(glob) > MAX_GLOB_EXPANSIONS;
}

/** The first globs that are past no limit, up to `budget` expansions in all. */
export function globsWithin(budget: number, globs: readonly string[]): string[] {
  let left = budget;
  return globs.filter((glob) => {
    if (left < 0 || isPastGlobLimit(glob)) return false;
    left -= expansionCountOf(glob);
    return left >= 0;
  });
}

function expansionsOf(glob: string): string[] {
  const globs = new Set([glob]);
  for (const each of globs) {
    const match = INNERMOST_CHOICE.exec(each);
    if (!match) continue;
    globs.delete(each);
    const [before, after] = [each.slice(0, match.index), each.slice(match.index + match[0].length)];
    for (const choice of (match[1] as string).split(',')) globs.add(before + choice + after);
    if (globs.size > MAX_GLOB_EXPANSIONS) return [];
  }
  return [...globs];
}

/** picomatch backtracks: each wildcard multiplies its work by the length of the path. */
function mayBacktrackLong(glob: string): boolean {
  return (
    (glob.match(/\*+|\+/g)?.length ?? 0) > MAX_BACKTRACKING_WILDCARDS ||
    (glob.match(/(?<!\\)\(/g)?.length ?? 0) > MAX_BACKTRACKING_GROUPS ||
    /[)}]\+/.test(glob)
  );
}

/** The matcher for `.gitignore` lines takes linear time. It reads parentheses as plain characters. */
function linearTest(glob: string, ignorecase: boolean): PathTest {
  const isNegated = glob.startsWith('!');
  const lines = expansionsOf(glob.slice(Number(isNegated)).replace(/^\.\//, '')).map((each) => `/_/${each}${END}`);
  const matcher = ignore({ ignorecase, allowRelativePaths: true }).add(lines.map(withSingleSlashes));
  return (path) => matcher.ignores(withSingleSlashes(`_/${path}${END}`)) !== isNegated;
}

function withSingleSlashes(path: string): string {
  return path.replaceAll('//', '/');
}

/** Matches dot files too. A glob that is empty or past a limit matches nothing. */
export function globTest(globs: readonly string[], options: picomatch.PicomatchOptions = {}): PathTest {
  const tests = globsWithin(MAX_GLOB_EXPANSIONS, globs)
    .filter(Boolean)
    .map((glob) =>
      mayBacktrackLong(glob)
        ? linearTest(glob, options.nocase ?? false)
        : picomatch(glob, { dot: true, windows: false, ...options }),
    );
  return (path) => tests.some((matches) => matches(path));
}
