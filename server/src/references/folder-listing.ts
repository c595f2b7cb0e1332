import { getOrCompute } from '../common/memo';
import { joinPath, relativePath } from '../common/paths';
import { Document } from '../document/document';
import { perRevision } from '../workspace/caches';
import type { FileStatus, FolderEntry } from '../workspace/host';
import { isIgnored } from '../workspace/ignore-files';
import { isProtected } from '../workspace/protected-paths';
import { readSource } from '../workspace/source';
import type { Workspace } from '../workspace/workspace';
import { contentProblem, lineCountOf } from './resolve';

const MAX_LISTED_FILES = 200;
const MAX_LISTED_FOLDERS = 1_000;
const MAX_COUNTED_BYTES = 4 * 1024 * 1024;

/** A status is replaced when its file changes. The texts themselves are not kept. */
const sizes = new WeakMap<FileStatus, string>();

function sizeOf(workspace: Workspace, path: string): string {
  const status = workspace.status(path);
  if (!status) return 'unreadable';
  return getOrCompute(sizes, status, ({ size }) => {
    const source = size > MAX_COUNTED_BYTES ? undefined : readSource(workspace.host.files, path, size);
    if (!source || contentProblem(path, source)) return `${size} bytes`;
    const count = lineCountOf(new Document(source));
    return `${count} ${count === 1 ? 'line' : 'lines'}`;
  });
}

/** A line break in a name must not start a line of its own. */
function printable(name: string): string {
  return JSON.stringify(name).slice(1, -1);
}

/** The entries worth showing: not ignored by the ignore files from `ignoreRoot` down, and not protected. */
export function isShown(
  workspace: Workspace,
  folder: string,
  { name, kind }: FolderEntry,
  ignoreRoot?: string,
): boolean {
  const path = joinPath(folder, name);
  if (kind === 'other' || name === '.git' || name === 'node_modules') return false;
  return (
    !isIgnored(workspace, path, { isFolder: kind === 'folder', root: ignoreRoot }) && !isProtected(workspace, path)
  );
}

/** The tree under `top` with each file's size. Links are named but not followed, and dot names are left out. */
export const listFolder = perRevision((workspace, workingFolder: string, top: string): string => {
  const lines = [`${printable(relativePath(workingFolder, top)) || '.'}/`];
  // Whoever names an ignored folder wants to see what it holds.
  const ignoreRoot = isIgnored(workspace, top, { isFolder: true }) ? top : undefined;
  const room = { files: MAX_LISTED_FILES, folders: MAX_LISTED_FOLDERS };
  const addAll = (folder: string, indent: string): boolean =>
    workspace.list(folder).every((entry) => {
      if (entry.name.startsWith('.') || !isShown(workspace, folder, entry, ignoreRoot)) return true;
      if (room.files === 0 || room.folders === 0) return false;
      const path = joinPath(folder, entry.name);
      const line = `${indent}- ${printable(entry.name)}`;
      if (entry.kind === 'folder') {
        room.folders--;
        lines.push(`${line}/`);
        return addAll(path, `${indent}  `);
      }
      room.files--;
      lines.push(`${line} (${entry.kind === 'link' ? 'link' : sizeOf(workspace, path)})`);
      return true;
    });
  if (!addAll(top, '')) lines.push('- ...');
  return lines.join('\n');
});
