import { MAX_WORKSPACE_FILES } from '../common/limits';
import { joinPath } from '../common/paths';
import type { Workspace } from './workspace';

export interface WalkOptions {
  /** `depth` is 1 for a folder directly inside the one walked. */
  readonly enters?: (folder: string, depth: number) => boolean;
  /** When false, a link is listed like a file, wherever it leads. */
  readonly followsLinks?: boolean;
  /** Also lists what cannot be read: pipes, devices and links that lead nowhere. */
  readonly listsUnreadable?: boolean;
}

/** The files under `folder`, depth first and by name. A real folder is entered once, so link loops end. */
export function walkFiles(
  workspace: Workspace,
  folder: string,
  { enters, followsLinks = true, listsUnreadable = false }: WalkOptions = {},
): string[] {
  const files: string[] = [];
  const entered = new Set<string>();
  const visit = (current: string, real: string, depth: number): void => {
    if (entered.has(real)) return;
    entered.add(real);
    for (const { name, kind } of workspace.list(current)) {
      if (files.length > MAX_WORKSPACE_FILES) return;
      const path = joinPath(current, name);
      const target = kind === 'link' && followsLinks ? workspace.kindOf(path) : kind;
      if (target === 'file' || target === 'link' || (listsUnreadable && target !== 'folder')) files.push(path);
      else if (target === 'folder' && (enters?.(path, depth) ?? true)) {
        visit(path, kind === 'link' ? workspace.realPath(path) : joinPath(real, name), depth + 1);
      }
    }
  };
  if (workspace.isFolder(folder)) visit(folder, workspace.realPath(folder), 1);
  return files;
}
