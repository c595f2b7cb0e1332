import { globsWithin, globTest, type PathTest } from '../../common/globs';
import { MAX_PATTERNS_PER_FILE } from '../../common/limits';
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import { foldersUpFrom, isInside, parentOf } from '../../common/paths';
import { stringsAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Skip, Start } from '../agent';
import type { Reach } from './imports';
import { managedFolderOf } from './places';
import { lineMatcher, linesOf } from './scope';
import { type SettingsFile, settingsFilesOf } from './settings';

interface Exclusion {
  readonly file: SettingsFile;
  readonly key: string;
  readonly written: string;
  readonly isDenial?: boolean;
  matches(path: string, workspace: Workspace, cwd: string): boolean;
}

/** A permission's path is a `.gitignore` line. Its first characters choose the folder that it is read from. */
function denial(file: SettingsFile, written: string, pattern: string): Exclusion {
  const [prefix = ''] = /^(?:\/\/|[~.]?\/)/.exec(pattern) ?? [];
  const isAnchored = prefix !== '' && prefix !== './';
  const matches = lineMatcher(linesOf([(isAnchored ? '/' : '') + pattern.slice(prefix.length)]));
  const baseOf = (path: string, { home }: Workspace, cwd: string): string => {
    if (prefix === '//') return foldersUpFrom(path).at(-1) as string;
    if (prefix === '/' && file.level === 'user') return parentOf(file.path);
    return prefix === '~/' ? home : cwd;
  };
  return {
    file,
    key: 'permissions.deny',
    written,
    isDenial: true,
    matches: (path, workspace, cwd) =>
      [path, workspace.realPath(path)].some((name) => matches(baseOf(name, workspace, cwd), name)),
  };
}

const globsAt = ({ data }: SettingsFile, ...keys: string[]): string[] =>
  globsWithin(MAX_PATTERNS_PER_FILE, stringsAt(data, ...keys) ?? []);

const exclusionsOf = memoize((file: SettingsFile): readonly Exclusion[] => [
  ...globsAt(file, 'claudeMdExcludes').map((written) => {
    const matches: PathTest = globTest([written.replaceAll('\\', '/')]);
    return { file, key: 'claudeMdExcludes', written, matches };
  }),
  ...globsAt(file, 'permissions', 'deny').flatMap((written) => {
    const pattern = /^Read\((.+)\)$/.exec(written)?.[1];
    return pattern === undefined ? [] : denial(file, written, pattern);
  }),
]);

function exclusionSkip(workspace: Workspace, path: string, { file, key, written }: Exclusion): Skip {
  const [entry, where] = [excerpt(written), workspace.label(file.path)];
  return {
    path,
    reason: 'disabled',
    by: file.path,
    detail: {
      en: `"${entry}" under ${key} in ${where} hides it from Claude Code.`,
      zh: `${where} 中 ${key} 的“${entry}”使 Claude Code 不读取它。`,
    },
    remedy: { en: 'Remove or narrow that entry to load it.', zh: '如需加载，请删除该条目或缩小其范围。' },
  };
}

/** Gives the skip for a file that the settings hide. */
export type Excluder = (path: string, reach: Reach) => Skip | undefined;

/** Nothing hides managed policy, and denials spare the user's own files and what those import. */
export function excluderOf(workspace: Workspace, cwd: string): Excluder | undefined {
  const exclusions = settingsFilesOf(workspace, cwd).flatMap(exclusionsOf);
  if (exclusions.length === 0) return undefined;
  return (path, reach) => {
    if (isInside(managedFolderOf(workspace), path)) return undefined;
    const exclusion = exclusions.find(
      ({ matches, isDenial }) => !(isDenial && reach === 'anywhere') && matches(path, workspace, cwd),
    );
    return exclusion && exclusionSkip(workspace, path, exclusion);
  };
}

/** The session as it really goes: it starts in the real folder, and a read that is denied or leaves it brings nothing. */
export function effectiveStart(workspace: Workspace, start: Start): Start {
  const cwd = workspace.realPath(start.cwd);
  const isDenied = (path: string): boolean =>
    settingsFilesOf(workspace, cwd)
      .flatMap(exclusionsOf)
      .some(({ isDenial, matches }) => isDenial && matches(path, workspace, cwd));
  const touched = start.touched.filter((path) => isInside(cwd, workspace.realPath(path)) && !isDenied(path));
  return { ...start, cwd, touched };
}
