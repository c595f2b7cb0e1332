import ignore, { type Ignore } from 'ignore';
import { MAX_GLOB_LENGTH, MAX_PATTERNS_PER_FILE } from '../common/limits';
import { memoize } from '../common/memo';
import { foldersUpFrom, isInside, joinPath, parentOf, relativePath } from '../common/paths';
import type { Source } from './source';
import type { Workspace } from './workspace';

export function isPastPatternLimits({ text, problem }: Source): boolean {
  const lines = text.split(/\r?\n/, MAX_PATTERNS_PER_FILE + 2);
  const isTooLong = lines.length > MAX_PATTERNS_PER_FILE + 1 || problem === 'too-large';
  return isTooLong || lines.some(({ length }) => length > MAX_GLOB_LENGTH);
}

/** A line past a limit matches nothing. The matcher would throw on a very long one. */
export function ignoreMatcherOf(text: string): Ignore {
  const lines = text.split(/\r?\n/, MAX_PATTERNS_PER_FILE).filter(({ length }) => length <= MAX_GLOB_LENGTH);
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
}

const patternsOf = memoize(({ text }: Source): Ignore => ignoreMatcherOf(text));

export interface IgnoreQuery {
  readonly isFolder?: boolean;
  /** The outermost folder whose ignore file counts. By default the project's root. */
  readonly root?: string;
  readonly fileName?: string;
}

/** Whether the ignore files above `path` exclude it. The path need not exist. */
export function isIgnored(workspace: Workspace, path: string, query: IgnoreQuery = {}): boolean {
  const { root = workspace.root, fileName = '.gitignore', isFolder = false } = query;
  if (path === root || !isInside(root, path)) return false;
  for (const folder of foldersUpFrom(parentOf(path), root)) {
    const source = workspace.read(joinPath(folder, fileName));
    const verdict = source && patternsOf(source).test(relativePath(folder, path) + (isFolder ? '/' : ''));
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
  }
  return false;
}
