import { joinPath } from '../../common/paths';
import { spanOfKey, stringAt, stringsAt, tableAt } from '../../document/settings-files';
import { perInputs } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import type { Fault } from '../agent';
import type { Refusal } from '../steps/outcomes';
import { foldersDownTo, mainCheckoutOf, markedRootOf, namesPath, pathVariableOf } from '../steps/places';
import {
  isStringList,
  lastSet,
  refusesToStart,
  type SettingsFile,
  settingsIn,
  stoppedBy,
  syntaxFaults,
  typeFaults,
} from '../steps/settings';

export const CODEX = 'Codex';

const TYPED_KEYS = [
  ['project_doc_max_bytes', (value: unknown) => Number.isInteger(value) && Number(value) >= 0, '65536'],
  ['project_doc_fallback_filenames', isStringList, '["CLAUDE.md"]'],
  ['project_root_markers', isStringList, '[".git"]'],
] as const;

export interface CodexConfig {
  /** From the project root down to the working folder. */
  readonly folders: readonly string[];
  /** The user's file, then those of a trusted project, nearest last. */
  readonly files: readonly SettingsFile[];
  readonly isUntrusted: boolean;
  readonly faults: readonly Fault[];
  readonly stop?: Refusal;
}

export function codexHomeOf(workspace: Workspace): string {
  return pathVariableOf(workspace, 'CODEX_HOME') ?? joinPath(workspace.home, '.codex');
}

export const userFilesOf = perInputs((workspace) =>
  settingsIn(workspace, [joinPath(codexHomeOf(workspace), 'config.toml')], 'toml'),
);

const trustOf = perInputs((workspace, folder: string): string | undefined => {
  const projects = Object.entries(lastSet(userFilesOf(workspace), tableAt, 'projects')?.value ?? {});
  return stringAt(projects.find(([written]) => namesPath(workspace, written, folder))?.[1], 'trust_level');
});

const DEFAULT_ROOT_MARKERS = ['.git'];

function unheededKeyFaults({ path, source, data }: SettingsFile, isTrusted: boolean): Fault[] {
  return TYPED_KEYS.flatMap(([key]): Fault[] => {
    if (data[key] === undefined) return [];
    const place = { path, kind: 'settings', span: spanOfKey(source, key) } as const;
    if (key === 'project_root_markers') {
      const detail = {
        en: `Codex ignores "${key}" in a project's own file.`,
        zh: `Codex 会忽略项目配置中的“${key}”。`,
      };
      return [
        {
          ...place,
          detail,
          remedy: { en: 'Set it in ~/.codex/config.toml.', zh: '请改在 ~/.codex/config.toml 中设置。' },
          isMinor: String(data[key]) === String(DEFAULT_ROOT_MARKERS),
        },
      ];
    }
    const detail = {
      en: `Codex ignores "${key}" here until the project is trusted.`,
      zh: `在信任此项目之前，Codex 会忽略这里的“${key}”。`,
    };
    const remedy = { en: 'Trust the project when Codex asks.', zh: '请在 Codex 询问时选择信任此项目。' };
    return isTrusted ? [] : [{ ...place, detail, remedy, isMinor: true }];
  });
}

export const codexConfigOf = perInputs((workspace, start: string): CodexConfig => {
  const cwd = workspace.realPath(start);
  const userFiles = userFilesOf(workspace);
  const root = markedRootOf(
    workspace,
    cwd,
    lastSet(userFiles, stringsAt, 'project_root_markers')?.value ?? DEFAULT_ROOT_MARKERS,
  );
  const folders = foldersDownTo(cwd, root);
  const trustIn = (folder: string): string | undefined =>
    trustOf(workspace, folder) ??
    trustOf(workspace, root) ??
    trustOf(workspace, mainCheckoutOf(workspace, workspace.gitRootOf(cwd) ?? root));
  const projectFiles = folders.flatMap((folder) =>
    settingsIn(workspace, [joinPath(folder, '.codex/config.toml')], 'toml')
      .filter(({ path }) => path !== userFiles[0]?.path)
      .map((file) => ({ file, isTrusted: trustIn(folder) === 'trusted' })),
  );
  const files = [...userFiles, ...projectFiles.filter(({ isTrusted }) => isTrusted).map(({ file }) => file)];
  const fatal = files.flatMap((file) => [
    ...syntaxFaults(file, 'toml', refusesToStart(CODEX)),
    ...TYPED_KEYS.flatMap((typed) => typeFaults(CODEX, file, typed)),
  ]);
  const onceTrusted = {
    en: 'Codex refuses to start once the project is trusted',
    zh: 'Codex 在信任此项目后会拒绝启动',
  };
  const others = projectFiles.flatMap(({ file, isTrusted }) => [
    ...(isTrusted ? [] : syntaxFaults(file, 'toml', onceTrusted)),
    ...unheededKeyFaults(file, isTrusted),
  ]);
  const stop = stoppedBy(workspace, CODEX, fatal);
  return { folders, files, isUntrusted: trustIn(cwd) === 'untrusted', faults: [...fatal, ...others], stop };
});
