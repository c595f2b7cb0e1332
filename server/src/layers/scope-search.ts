import type { Scope } from '../agents/agent';
import { getOrCompute } from '../common/memo';
import { joinPath, resolvePath } from '../common/paths';
import { perLayout } from '../workspace/caches';
import { pathIndexOf } from '../workspace/path-index';
import type { Workspace } from '../workspace/workspace';

const WILDCARD = /\{[^{}]*\}|\[[^[\]]*\]|[*?\\{}[\]()!,"']/;

const lowerCasePaths = perLayout((workspace) => pathIndexOf(workspace).files.map((path) => `/${path.toLowerCase()}`));
/** One search of this tells when no path can match. */
const allPathsText = perLayout((workspace) => lowerCasePaths(workspace).join('\n'));
const answers = perLayout(() => new Map<string, string | undefined>());

/** Most scopes name a folder, and a file directly in it settles the question without a search. */
function* likelyPaths(workspace: Workspace, pattern: string): Iterable<string> {
  const [literal = ''] = pattern.split(WILDCARD, 1);
  const folder = resolvePath(workspace.root, `./${literal.slice(0, literal.lastIndexOf('/') + 1)}`);
  for (const { name, kind } of workspace.list(folder)) if (kind !== 'folder') yield joinPath(folder, name);
  if (literal === pattern && workspace.kindOf(resolvePath(workspace.root, `./${pattern}`)))
    yield resolvePath(workspace.root, `./${pattern}`);
}

/** Whatever the glob dialect, a match holds the pattern's longest literal stretch. */
function* possiblePaths(workspace: Workspace, pattern: string): Iterable<string> {
  const pieces = pattern
    .toLowerCase()
    .split(WILDCARD)
    .map((piece) => piece.replace(/^\.?\/|\/$/g, '').trim());
  const [needle = ''] = /\{[^}]*\{/.test(pattern) ? [] : pieces.sort((a, b) => b.length - a.length);
  if (!allPathsText(workspace).includes(needle)) return;
  const { files } = pathIndexOf(workspace);
  for (const [index, path] of lowerCasePaths(workspace).entries()) {
    if (path.includes(needle)) yield joinPath(workspace.root, files[index] as string);
  }
}

function search(workspace: Workspace, { patterns, matches }: Scope): string | undefined {
  for (const candidates of [likelyPaths, possiblePaths]) {
    for (const pattern of patterns) for (const path of candidates(workspace, pattern)) if (matches(path)) return path;
  }
  return undefined;
}

/** Some file of the project that brings a scoped rule in. `owner` tells apart scopes that are spelt alike. */
export function fileInScope(workspace: Workspace, scope: Scope, owner: string): string | undefined {
  return getOrCompute(answers(workspace), [owner, ...scope.patterns].join('\0'), () => search(workspace, scope));
}
