import { foldersUpFrom, isInside, joinPath, parentOf, relativePath } from '../../common/paths';
import { pathIndexOf } from '../../workspace/path-index';
import { isProtected } from '../../workspace/protected-paths';
import { isShown } from '../folder-listing';
import { isWithin, locate, type Place } from '../place';
import { fuzzyFind } from './fuzzy';

export interface PathQuery {
  /** What has been typed so far, read from the place's folder. */
  readonly text: string;
  readonly foldersOnly?: boolean;
  /** The file being edited: what lies near it comes first. */
  readonly from: string;
  /** Files that the user opened, the latest first. */
  readonly recent: readonly string[];
  /** Imports may reach beyond the place's folder, and are mostly Markdown. */
  readonly isImport?: boolean;
  readonly limit: number;
}

export interface FoundPath {
  readonly path: string;
  readonly isFolder: boolean;
}

const MAX_CHILDREN = 200;
const BONUS = { recent: 0.6, near: 0.3, markdown: 0.4 };

/** Takes and scores a path from the project's root. It runs for every match, so it builds no strings. */
function bonusFor(root: string, { from, recent, isImport }: PathQuery): (path: string) => number {
  const recency = new Map(recent.map((path, rank) => [relativePath(root, path), BONUS.recent * 0.95 ** rank]));
  const above = isInside(root, from) ? foldersUpFrom(parentOf(from), root).slice(0, -1).reverse() : [];
  const prefixes = above.map((folder) => `${relativePath(root, folder)}/`);
  return (path) => {
    let shared = 0;
    while (shared < prefixes.length && path.startsWith(prefixes[shared] as string)) shared++;
    const nearness = shared === 0 ? 0 : (BONUS.near * shared) / prefixes.length;
    return nearness + (recency.get(path) ?? 0) + (isImport && path.endsWith('.md') ? BONUS.markdown : 0);
  };
}

/** The entries of the folder typed so far that start with the rest: this is what drills down. */
function childrenOf(place: Place, { text, isImport }: PathQuery): string[] {
  const { workspace } = place;
  const cut = text.lastIndexOf('/') + 1;
  const folder = locate(place, text.slice(0, cut) || '.');
  if (!folder || !(isImport || isWithin(place, folder))) return [];
  const prefix = text.slice(cut).toLowerCase();
  const children: string[] = [];
  for (const entry of workspace.list(folder)) {
    const name = entry.name.toLowerCase();
    const isWanted = prefix === '' ? !name.startsWith('.') : name.startsWith(prefix);
    if (isWanted && isShown(workspace, folder, entry) && children.push(joinPath(folder, entry.name)) >= MAX_CHILDREN)
      break;
  }
  return children;
}

function fuzzyPaths({ workspace, folder }: Place, query: PathQuery): string[] {
  const { root } = workspace;
  if (!isInside(root, folder) || /^(?:~|\/|\.\.\/)/.test(query.text)) return [];
  const index = pathIndexOf(workspace);
  const text = query.text.replace(/^\.\//, '');
  const matches = fuzzyFind(query.foldersOnly ? index.folders() : index.files, text, bonusFor(root, query));
  return matches.map((path) => joinPath(root, path));
}

/** With nothing typed: recent files and neighbours, or for an import the nearest Markdown files. */
function favouritesAmong(paths: readonly string[], { from, recent, isImport, limit }: PathQuery): string[] {
  if (isImport) return paths.filter((path) => path.endsWith('.md'));
  return paths.filter((path) => recent.includes(path) || parentOf(path) === parentOf(from)).slice(0, limit / 2);
}

/** Lazy, so that a folder with enough entries of its own spares the search of the whole project. */
function* candidatesFor(place: Place, query: PathQuery): Generator<string> {
  const children = childrenOf(place, query);
  if (query.text.includes('/')) yield* children;
  const fuzzy = fuzzyPaths(place, query);
  if (query.text === '') yield* [...favouritesAmong(fuzzy, query), ...children];
  yield* [...children.filter((path) => place.workspace.isFolder(path)), ...fuzzy, ...children];
}

/** Best first. Leaves out what git ignores and what could not be attached. */
export function searchPaths(place: Place, query: PathQuery): FoundPath[] {
  const { workspace } = place;
  const found = new Map<string, FoundPath>();
  for (const path of candidatesFor(place, query)) {
    const kind = workspace.kindOf(path);
    if (path === query.from || !(kind === 'folder' || (kind === 'file' && !query.foldersOnly))) continue;
    if (isProtected(workspace, path) || !(query.isImport || isWithin(place, path))) continue;
    if (found.set(path, { path, isFolder: kind === 'folder' }).size >= query.limit) break;
  }
  return [...found.values()];
}
