import { excerpt, type Message } from '../../common/message';
import { stringsAt, type Table } from '../../document/settings-files';
import { variableOf } from '../../workspace/config';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Refusal } from '../steps/outcomes';
import { switchedOff } from '../steps/skips';
import { HERMES, type Home } from './home';
import { skillFieldsOf } from './skill-header';

/** Which tools a session has depends on keys and plugins that we cannot see, so we assume these. */
const ASSUMED_TOOLSETS: Readonly<Record<string, readonly string[]>> = {
  terminal: ['terminal', 'process'],
  file: ['read_file', 'write_file', 'patch', 'search_files'],
  skills: ['skills_list', 'skill_view', 'skill_manage'],
  memory: ['memory'],
};
const SYSTEMS: Readonly<Record<string, string>> = { macos: 'darwin', windows: 'win32' };
const NEVER_DISABLED = 'hermes-agent';

const NOT_HERE: Message = { en: 'which does not fit this machine or channel', zh: '与本机或当前渠道不符' };
const NOT_ASSUMED: Message = {
  en: 'assuming the toolsets terminal, file, skills and memory, and no plugins',
  zh: '假定只启用 terminal、file、skills 和 memory 工具集，且没有插件',
};

type Condition = readonly [keys: string, hides: (values: readonly string[], workspace: Workspace) => boolean, Message];

const hasToolset = (name: string): boolean => Object.hasOwn(ASSUMED_TOOLSETS, name);
const hasTool = (name: string): boolean => Object.values(ASSUMED_TOOLSETS).some((tools) => tools.includes(name));

function channelOf(workspace: Workspace): string | undefined {
  return variableOf(workspace, 'HERMES_PLATFORM') ?? variableOf(workspace, 'HERMES_SESSION_PLATFORM');
}

/** A tag that Hermes does not know counts as present. */
function isInEnvironment(workspace: Workspace, tag: string): boolean {
  if (tag === 'kanban') return variableOf(workspace, 'HERMES_KANBAN_TASK') !== undefined;
  if (tag === 'docker') return workspace.isFile('/.dockerenv');
  return tag !== 's6' || workspace.isFolder('/run/s6');
}

const CONDITIONS: readonly Condition[] = [
  ['platforms', (names, { host }) => !names.some((name) => host.platform.startsWith(SYSTEMS[name] ?? name)), NOT_HERE],
  ['environments', (tags, workspace) => !tags.some((tag) => isInEnvironment(workspace, tag)), NOT_HERE],
  ['requires_apps', () => true, NOT_ASSUMED],
  [
    'metadata.hermes.session_platforms',
    (names, workspace) => channelOf(workspace) !== undefined && !names.includes(channelOf(workspace) ?? ''),
    NOT_HERE,
  ],
  ['metadata.hermes.requires_toolsets', (names) => !names.every(hasToolset), NOT_ASSUMED],
  ['metadata.hermes.requires_tools', (names) => !names.every(hasTool), NOT_ASSUMED],
  ['metadata.hermes.fallback_for_toolsets', (names) => names.some(hasToolset), NOT_ASSUMED],
  ['metadata.hermes.fallback_for_tools', (names) => names.some(hasTool), NOT_ASSUMED],
];

/** Why the skill's own front matter keeps it out of the index. */
export function conditionRefusal(workspace: Workspace, source: Source): Refusal | undefined {
  for (const [keys, hides, note] of CONDITIONS) {
    const values = (stringsAt(skillFieldsOf(source), ...keys.split('.')) ?? []).map((value) =>
      value.trim().toLowerCase(),
    );
    if (!values.some(Boolean) || !hides(values, workspace)) continue;
    const field = `${keys.split('.').at(-1)}: ${excerpt(values.join(', '))}`;
    return {
      reason: 'on-request',
      detail: {
        en: `Hermes does not list this skill because of "${field}", ${note.en}.`,
        zh: `由于“${field}”（${note.zh}），Hermes 不会列出此技能。`,
      },
      remedy: { en: 'Remove that condition to list it always.', zh: '如需始终列出，请删除该条件。' },
    };
  }
  return undefined;
}

/** `hermes config set` stores a list as one string, such as `["a", "b"]`. */
function namesAt(config: Table, ...keys: string[]): string[] {
  const entries = stringsAt(config, 'skills', ...keys) ?? [];
  return entries
    .flatMap((entry) => (entry.startsWith('[') ? entry.split(/[[\]"',]/) : entry))
    .map((name) => name.trim());
}

/** Why the settings switch off a skill that goes by these names. */
export function settingsRefusal(workspace: Workspace, home: Home, names: readonly string[]): Refusal | undefined {
  const isAmong = (disabled: readonly string[]): boolean =>
    names.some((name) => name !== NEVER_DISABLED && disabled.includes(name));
  const keys = [['disabled'], ['platform_disabled', channelOf(workspace) ?? '']].find((candidate) =>
    isAmong(namesAt(home.config, ...candidate)),
  );
  return keys && switchedOff(HERMES, `skills.${keys[0]}`, home.configPath);
}
