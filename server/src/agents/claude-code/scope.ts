import ignore from 'ignore';
import { MAX_GLOB_EXPANSIONS, MAX_GLOB_LENGTH } from '../../common/limits';
import { lazy, memoize } from '../../common/memo';
import { isInside, relativePath } from '../../common/paths';
import { documentOf } from '../../document/document';
import type { Source } from '../../workspace/source';
import type { Scope } from '../agent';
import { splitPatterns } from '../steps/scopes';
import { fieldsOf, headerOf } from './front-matter';

/** Innermost first. Claude Code's braces know no ranges. */
function* expandBraces(pattern: string): Generator<string> {
  const braces = /\{([^{}]+)\}/.exec(pattern);
  if (!braces) return yield pattern;
  const [before, after] = [pattern.slice(0, braces.index), pattern.slice(braces.index + braces[0].length)];
  for (const choice of (braces[1] as string).split(',')) yield* expandBraces(`${before}${choice.trim()}${after}`);
}

/** Claude Code drops a closing `/**`. With a slash after it, its matcher takes the folder itself, unlike ours. */
function withoutClosingStars(pattern: string): string {
  const [, negation, folder] = /^(!?)\/?(.+)\/\*\*\/$/.exec(pattern) ?? [];
  return folder ? `${negation}/${folder}/` : pattern.replace(/\/\*\*$/, '');
}

/** The `.gitignore` lines that Claude Code makes of the patterns. */
export function linesOf(patterns: readonly string[]): string[] {
  const lines: string[] = [];
  for (const pattern of patterns.filter(({ length }) => length <= MAX_GLOB_LENGTH)) {
    for (const expanded of expandBraces(pattern)) {
      if (lines.push(withoutClosingStars(expanded)) >= MAX_GLOB_EXPANSIONS) return lines.filter(Boolean);
    }
  }
  return lines.filter(Boolean);
}

/** The longest plain stretch of a line. A path that lacks it cannot match. */
function literalOf(line: string): string {
  const stretches = (line.split('[', 1)[0] as string).toLowerCase().split(/\/?\*+\/?|[?\\\s]|^\/|\/$/);
  return stretches.reduce((longest, stretch) => (stretch.length > longest.length ? stretch : longest));
}

let latest = { path: '', lowerPath: '' };

const isInLatestPath = (literal: string): boolean => latest.lowerPath.includes(literal);

/** Tests paths under a folder as `.gitignore` lines in it would, ignoring case. */
export function lineMatcher(lines: readonly string[]): (base: string, path: string) => boolean {
  const matcher = lazy(() => ignore({ allowRelativePaths: true }).add(lines));
  const literals = lines.filter((line) => !line.startsWith('!')).map(literalOf);
  return (base, path) => {
    // One read is held against every rule in turn.
    if (latest.path !== path) latest = { path, lowerPath: path.toLowerCase() };
    if (!literals.some(isInLatestPath)) return false;
    return path !== base && isInside(base, path) && matcher().ignores(relativePath(base, path));
  };
}

const unplacedScopeOf = memoize((source: Source) => {
  const header = headerOf(source);
  if (!header || !documentOf(source).slice(header.content).includes('paths')) return undefined;
  const patterns = splitPatterns([fieldsOf(source).paths].flat(2));
  const lines = linesOf(patterns);
  if (lines.every((line) => line === '**')) return undefined;
  const span = documentOf(source).field('paths')?.valueSpan ?? header.content;
  return { patterns, span, matches: lineMatcher(lines) };
});

export function isScoped(source: Source): boolean {
  return unplacedScopeOf(source) !== undefined;
}

/** The file's `paths`, read from `base`. Absent where the file applies everywhere. */
export function scopeOf(source: Source, base: string): Scope | undefined {
  const scope = unplacedScopeOf(source);
  return scope && { ...scope, matches: (path) => scope.matches(base, path) };
}
