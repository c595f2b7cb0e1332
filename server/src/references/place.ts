import { foldersUpFrom, isAbsolute, isInside, parentOf } from '../common/paths';
import type { Host } from '../workspace/host';
import type { Workspace } from '../workspace/workspace';

/** Where the references of one text are read from. */
export interface Place {
  readonly workspace: Workspace;
  /** The working folder, as a real path. Paths start here, and nothing outside it is attached. */
  readonly folder: string;
  /** The file that holds the text. A path that leads nowhere is also tried from the folders above this file. */
  readonly file?: string;
}

const editorFolders = new WeakMap<Host, () => readonly string[]>();

/** An editor may be open on part of a repository. That part, as a real path, is then the working folder. */
export function workInEditorFolders(host: Host, folders: () => readonly string[]): void {
  editorFolders.set(host, folders);
}

export function placeOf(workspace: Workspace, file: string): Place {
  const around = (editorFolders.get(workspace.host)?.() ?? []).filter(
    (folder) => isInside(folder, file) && isInside(workspace.root, folder),
  );
  const [innermost = workspace.root] = around.sort((a, b) => b.length - a.length);
  return { workspace, folder: innermost, file };
}

/** The path that `target` names, or `undefined` for a network or device path, which must not be touched. */
export function locate({ workspace, folder, file }: Place, target: string): string | undefined {
  const path = workspace.resolve(folder, target);
  // Merely asking Windows about `\\host\share` would connect to that host.
  if (path.startsWith('//') && !isInside(folder, path)) return undefined;
  if (!file || !isInside(folder, file) || isAbsolute(target) || workspace.kindOf(path)) return path;
  const nearby = foldersUpFrom(parentOf(file), folder).map((base) => workspace.resolve(base, target));
  return nearby.find((candidate) => workspace.kindOf(candidate)) ?? path;
}

export function isWithin({ workspace, folder }: Place, path: string): boolean {
  return isInside(folder, workspace.realPath(path));
}
