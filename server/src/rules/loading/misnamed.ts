// Files that an agent would read under another name: which of them are one mistake, and the fix for all.
import { joinPath, nameOf, parentOf, relativePath } from '../../common/paths';
import { exists } from '../../references/stale/locate';
import { perLayout } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import type { Fix } from '../rule';
import { properPathOf } from './proper-path';

/** More misnamed files than this in one folder are one mistake, reported once. */
const MAX_REPORTED_APART = 3;
const GROUPED_SKILL = /\/skills\/[^/]+\/[^/]+\/SKILL\.md$/;

function newPathOf(workspace: Workspace, path: string): string | undefined {
  const newPath = properPathOf(path);
  return newPath && !workspace.kindOf(newPath) ? newPath : undefined;
}

const misnamedIn = perLayout((workspace, folder: string): readonly string[] =>
  workspace
    .list(folder)
    .map(({ name }) => joinPath(folder, name))
    .filter((path) => newPathOf(workspace, path) && workspace.status(path)?.size),
);

const skillsIn = perLayout((workspace, folder: string, fileName: string): readonly string[] =>
  workspace
    .list(folder)
    .map(({ name }) => joinPath(folder, `${name}/${fileName}`))
    .filter((path) => exists(workspace, path) && workspace.status(path)?.size),
);

/** The files that share the mistake of this one, itself included. The first speaks for all. */
export function filesMisnamedLike(workspace: Workspace, path: string): readonly string[] {
  const [name, folder] = [nameOf(path), parentOf(path)];
  const isGrouped = GROUPED_SKILL.test(path);
  const isMisspeltSkill = /^skills?\.md$/i.test(name) && name !== 'SKILL.md';
  const alike =
    isGrouped || isMisspeltSkill ? skillsIn(workspace, parentOf(folder), name) : misnamedIn(workspace, folder);
  return alike.includes(path) && (isGrouped || alike.length > MAX_REPORTED_APART) ? alike : [path];
}

export function renameFixes(workspace: Workspace, paths: readonly string[]): Fix[] {
  const renames = paths.flatMap((path) => {
    const newPath = newPathOf(workspace, path);
    return newPath ? [{ kind: 'rename', path, newPath } as const] : [];
  });
  const [first] = renames;
  if (!first) return [];
  const name = relativePath(parentOf(first.path), first.newPath);
  const title =
    renames.length === 1
      ? { en: `Rename to ${name}`, zh: `重命名为 ${name}` }
      : { en: `Rename all ${renames.length} files`, zh: `重命名全部 ${renames.length} 个文件` };
  return [{ title, isSafe: false, changes: () => renames }];
}
