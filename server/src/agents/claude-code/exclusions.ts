import { globTest, type PathTest } from '../../common/globs';
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import { foldersUpFrom, parentOf } from '../../common/paths';
import { stringsAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Skip } from '../agent';
import type { Importer } from './imports';
import { lineMatcher, linesOf } from './scope';
import { type SettingsFile, settingsFilesOf } from './settings';

interface Exclusion {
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
    key: 'permissions.deny',
    written,
    isDenial: true,
    matches: (path, workspace, cwd) =>
      [path, workspace.realPath(path)].some((name) => matches(baseOf(name, workspace, cwd), name)),
  };
}

const exclusionsOf = memoize((file: SettingsFile): readonly Exclusion[] => [
  ...(stringsAt(file.data, 'claudeMdExcludes') ?? []).map((written) => {
    const matches: PathTest = globTest([written.replaceAll('\\', '/')]);
    return { key: 'claudeMdExcludes', written, matches };
  }),
  ...(stringsAt(file.data, 'permissions', 'deny') ?? []).flatMap((written) => {
    const pattern = /^Read\((.+)\)$/.exec(written)?.[1];
    return pattern === undefined ? [] : denial(file, written, pattern);
  }),
]);

/** The skip for a file that the settings hide. Denials spare the user's own files and what those import. */
export function exclusionOf(
  workspace: Workspace,
  { cwd, reach }: Omit<Importer, 'hops'>,
  path: string,
): Skip | undefined {
  for (const file of settingsFilesOf(workspace, cwd)) {
    const exclusion = exclusionsOf(file).find(
      ({ matches, isDenial }) => !(isDenial && reach === 'anywhere') && matches(path, workspace, cwd),
    );
    if (!exclusion) continue;
    const [entry, where] = [excerpt(exclusion.written), workspace.label(file.path)];
    return {
      path,
      reason: 'disabled',
      by: file.path,
      detail: {
        en: `"${entry}" under ${exclusion.key} in ${where} hides it from Claude Code.`,
        zh: `${where} 中 ${exclusion.key} 的“${entry}”使 Claude Code 不读取它。`,
      },
      remedy: { en: 'Remove or narrow that entry to load it.', zh: '如需加载，请删除该条目或缩小其范围。' },
    };
  }
  return undefined;
}
