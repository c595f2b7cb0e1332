import { groupBy } from '../common/collections';
import { MAX_READ_BYTES, MAX_WORKSPACE_FILES } from '../common/limits';
import { getOrCompute, lazy } from '../common/memo';
import { joinPath, nameOf, relativePath } from '../common/paths';
import { perLayout } from './caches';
import { isIgnored } from './ignore-files';
import { walkFiles } from './walk';
import type { Workspace } from './workspace';

/** The project's files that git does not ignore. Paths are relative to the root. */
export interface PathIndex {
  /** A tracked file that was deleted is still here, so ask the workspace before relying on one. */
  readonly files: readonly string[];
  /** True when the project has more files than the limit. */
  readonly isIncomplete: boolean;
  folders(): readonly string[];
  filesNamed(name: string): readonly string[];
}

const NEVER_LISTED = new Set(['.git', 'node_modules']);

function listWithGit({ host, root }: Workspace): string[] | undefined {
  // Git would wait on a pipe, and read a file of any size.
  const ignoreFile = host.files.status(joinPath(root, '.gitignore'));
  if (ignoreFile && (ignoreFile.kind === 'other' || ignoreFile.size > MAX_READ_BYTES)) return undefined;
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules/'];
  return host.git?.run(root, args)?.split('\0').slice(0, -1);
}

function listByWalking(workspace: Workspace): string[] {
  const enters = (folder: string): boolean =>
    !NEVER_LISTED.has(nameOf(folder)) && !isIgnored(workspace, folder, { isFolder: true });
  return walkFiles(workspace, workspace.root, { enters, followsLinks: false })
    .filter((path) => !isIgnored(workspace, path))
    .map((path) => relativePath(workspace.root, path));
}

function foldersOf(files: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const file of files) {
    for (let end = file.lastIndexOf('/'); end > 0; end = file.lastIndexOf('/', end - 1)) {
      const known = folders.size;
      if (folders.add(file.slice(0, end)).size === known) break;
    }
  }
  return [...folders];
}

/** Filing every path under its name costs as much as this many searches. */
const SEARCHES_BEFORE_FILING = 24;

function nameFinder(files: readonly string[]): PathIndex['filesNamed'] {
  const found = new Map<string, readonly string[]>();
  const byName = lazy(() => groupBy(files, nameOf));
  const search = (name: string): string[] => files.filter((path) => path.endsWith(name) && nameOf(path) === name);
  return (name) =>
    found.size < SEARCHES_BEFORE_FILING ? getOrCompute(found, name, search) : (byName().get(name) ?? []);
}

export const pathIndexOf = perLayout((workspace): PathIndex => {
  const isRepository = workspace.gitRootOf(workspace.root) === workspace.root;
  const listed = (isRepository ? listWithGit(workspace) : undefined) ?? listByWalking(workspace);
  const files = listed.slice(0, MAX_WORKSPACE_FILES);
  return {
    files,
    isIncomplete: listed.length > files.length,
    folders: lazy(() => foldersOf(files)),
    filesNamed: nameFinder(files),
  };
});
