import { getOrCompute, memoize } from '../../common/memo';
import type { Message } from '../../common/message';
import { joinPath } from '../../common/paths';
import { documentOf } from '../../document/document';
import { booleanAt, parseSettings, spanOfKey, type Table, valueAt } from '../../document/settings-files';
import { perRevision } from '../../workspace/caches';
import { variableOf } from '../../workspace/config';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Fault } from '../agent';
import { checkoutOf, FOLDER, managedFolderOf, userFolderOf } from './places';

export interface SettingsFile {
  readonly path: string;
  readonly level: 'managed' | 'project' | 'user';
  /** Empty where Claude Code discards the file. */
  readonly data: Table;
  readonly fault?: Fault;
}

/** A value, and the settings file that gives it. */
export interface Setting<Value> {
  readonly value: Value;
  readonly file?: SettingsFile;
}

type ValueType = 'number' | 'boolean' | 'string' | 'list' | 'object';

const KNOWN_KEYS: Readonly<Record<ValueType, readonly string[]>> = {
  number: ['cleanupPeriodDays'],
  boolean: ['autoMemoryEnabled', 'disableAllHooks', 'includeCoAuthoredBy', 'enableAllProjectMcpServers'],
  string: ['autoMemoryDirectory', 'model', 'outputStyle', 'language', 'apiKeyHelper'],
  list: ['claudeMdExcludes', 'permissions.allow', 'permissions.deny', 'permissions.ask', 'enabledMcpjsonServers'],
  object: ['permissions', 'env', 'skillOverrides', 'statusLine'],
};

const TYPE_NAMES: Readonly<Record<ValueType, Message>> = {
  number: { en: 'a number', zh: '数字' },
  boolean: { en: 'true or false', zh: '布尔值' },
  string: { en: 'a string', zh: '字符串' },
  list: { en: 'a list', zh: '列表' },
  object: { en: 'an object', zh: '对象' },
};

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;
}

function syntaxFault(source: Source): Omit<Fault, 'path'> | undefined {
  const { error } = parseSettings(source, 'json');
  if (!error || source.text.trim() === '') return undefined;
  const lines = documentOf(source).lines();
  const span = { start: error.offset, end: Math.max(error.offset, lines.spanOf(lines.lineAt(error.offset)).end) };
  return {
    kind: 'settings',
    span,
    detail: {
      en: `Claude Code discards this whole file, permissions and hooks included, because it is not strict JSON (${error.message}).`,
      zh: `此文件不是严格的 JSON（${error.message}），Claude Code 会丢弃整个文件，包括权限和钩子。`,
    },
    remedy: {
      en: 'Mend the syntax here; comments and trailing commas are not allowed.',
      zh: '请修正此处的语法；不允许注释和末尾逗号。',
    },
  };
}

function typeFault(source: Source): Omit<Fault, 'path'> | undefined {
  const { data } = parseSettings(source, 'json');
  for (const [type, keys] of Object.entries(KNOWN_KEYS) as [ValueType, string[]][]) {
    const key = keys.find((known) => !['undefined', type].includes(typeOf(valueAt(data, ...known.split('.')))));
    if (key === undefined) continue;
    return {
      kind: 'settings',
      span: spanOfKey(source, ...key.split('.').map((name) => `"${name}"`)),
      detail: {
        en: `Claude Code discards this whole file because "${key}" has the wrong type.`,
        zh: `“${key}”的类型不对，Claude Code 会丢弃整个文件。`,
      },
      remedy: { en: `Make it ${TYPE_NAMES[type].en}.`, zh: `请改为${TYPE_NAMES[type].zh}。` },
    };
  }
  return undefined;
}

const readingsOf = memoize((_source: Source) => new Map<string, SettingsFile>());

/** The same object comes back until the file changes. */
function readFile(workspace: Workspace, path: string, level: SettingsFile['level']): SettingsFile[] {
  const source = workspace.read(path);
  if (!source) return [];
  const read = (): SettingsFile => {
    const fault = syntaxFault(source) ?? typeFault(source);
    return { path, level, data: fault ? {} : parseSettings(source, 'json').data, fault: fault && { ...fault, path } };
  };
  return [getOrCompute(readingsOf(source), `${level}\0${path}`, read)];
}

/** The main file, then the drop-in files by name. Later ones win. */
export function managedSettingsPaths(workspace: Workspace): string[] {
  const folder = managedFolderOf(workspace);
  const dropIns = joinPath(folder, 'managed-settings.d');
  const names = workspace.list(dropIns).flatMap(({ name }) => (/^[^.].*\.json$/.test(name) ? name : []));
  return [joinPath(folder, 'managed-settings.json'), ...names.map((name) => joinPath(dropIns, name))];
}

/** The files that a session reads, strongest first. The git root's shared `settings.json` is not among them. */
export const settingsFilesOf = perRevision((workspace, cwd: string): readonly SettingsFile[] => {
  const user = joinPath(userFolderOf(workspace), 'settings.json');
  const project = new Set([
    joinPath(cwd, `${FOLDER}/settings.local.json`),
    joinPath(checkoutOf(workspace, cwd).root, `${FOLDER}/settings.local.json`),
    joinPath(cwd, `${FOLDER}/settings.json`),
  ]);
  project.delete(user);
  return [
    ...managedSettingsPaths(workspace)
      .reverse()
      .flatMap((path) => readFile(workspace, path, 'managed')),
    ...[...project].flatMap((path) => readFile(workspace, path, 'project')),
    ...readFile(workspace, user, 'user'),
  ];
});

export function strongest<Value>(
  files: readonly SettingsFile[],
  read: (data: Table) => Value | undefined,
): Setting<Value> | undefined {
  return files.map((file) => ({ value: read(file.data) as Value, file })).find(({ value }) => value !== undefined);
}

/** Present if the variable is on, in the environment or under `env` in the settings. */
export function switchedOn(workspace: Workspace, cwd: string, name: string): Setting<unknown> | undefined {
  const setting = strongest(settingsFilesOf(workspace, cwd), (data) => valueAt(data, 'env', name)) ?? {
    value: variableOf(workspace, name),
  };
  return /^(?:1|true|yes|on)$/i.test(String(setting.value).trim()) ? setting : undefined;
}

/** Whether the user has allowed this project to import from outside the starting folder. */
export function approvesOutside(workspace: Workspace, cwd: string): boolean {
  const folder = variableOf(workspace, 'CLAUDE_CONFIG_DIR') ? userFolderOf(workspace) : workspace.home;
  const source = workspace.read(joinPath(folder, '.claude.json'));
  const keys = ['projects', checkoutOf(workspace, cwd).main, 'hasClaudeMdExternalIncludesApproved'];
  return source !== undefined && booleanAt(parseSettings(source, 'json').data, ...keys) === true;
}
