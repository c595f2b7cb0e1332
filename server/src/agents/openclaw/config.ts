import { joinPath } from '../../common/paths';
import { booleanAt, listAt, stringAt, type Table, tableAt, valueAt } from '../../document/settings-files';
import { variableOf } from '../../workspace/config';
import type { Workspace } from '../../workspace/workspace';
import type { Fault, Start } from '../agent';
import type { Refusal } from '../steps/outcomes';
import { pathVariableOf } from '../steps/places';
import { refusesToStart, type SettingsFile, settingsIn, stoppedBy, syntaxFaults } from '../steps/settings';

export const OPENCLAW = 'OpenClaw';

/** One of the agents that an installation runs. */
export interface Profile {
  readonly id: string;
  /** Its workspace, as a real path. */
  readonly folder: string;
  /** Its own settings over `agents.defaults`. */
  readonly settings: Table;
}

export interface OpenClawConfig {
  readonly file?: SettingsFile;
  /** The default agent comes first. */
  readonly profiles: readonly [Profile, ...Profile[]];
  readonly faults: readonly Fault[];
  readonly stop?: Refusal;
}

const homeOf = (workspace: Workspace): string => pathVariableOf(workspace, 'OPENCLAW_HOME') ?? workspace.home;

export const usualStateFolderOf = (workspace: Workspace): string => joinPath(homeOf(workspace), '.openclaw');

export function stateFolderOf(workspace: Workspace): string {
  const profile = variableOf(workspace, 'OPENCLAW_PROFILE')?.trim();
  const suffix = profile && profile.toLowerCase() !== 'default' ? `-${profile}` : '';
  return pathVariableOf(workspace, 'OPENCLAW_STATE_DIR') ?? usualStateFolderOf(workspace) + suffix;
}

export const configPathOf = (workspace: Workspace): string =>
  pathVariableOf(workspace, 'OPENCLAW_CONFIG_PATH') ?? joinPath(stateFolderOf(workspace), 'openclaw.json');

/** `agents.list` is the older form of `agents.entries`. */
function entriesOf(data: unknown): [id: string, entry: unknown][] {
  const listed = listAt(data, 'agents', 'list')?.map((entry) => [stringAt(entry, 'id') ?? 'main', entry]);
  const entries = Object.entries(tableAt(data, 'agents', 'entries') ?? Object.fromEntries(listed ?? []));
  const rank = ([id, entry]: [string, unknown]): number => (booleanAt(entry, 'default') ? 2 : Number(id === 'main'));
  return entries.sort((a, b) => rank(b) - rank(a));
}

function profileOf(workspace: Workspace, data: unknown, [id, entry]: [string, unknown], isDefault: boolean): Profile {
  const state = stateFolderOf(workspace);
  const folderIn = (settings: unknown): string | undefined => {
    const written = stringAt(settings, 'workspace')?.trim();
    const filled = written?.replace(/\$\{(\w+)\}/g, (whole, name: string) => variableOf(workspace, name) ?? whole);
    return filled ? workspace.resolve(workspace.home, filled) : undefined;
  };
  const defaults = valueAt(data, 'agents', 'defaults');
  const shared = folderIn(defaults);
  const inherited = isDefault
    ? (shared ?? pathVariableOf(workspace, 'OPENCLAW_WORKSPACE_DIR') ?? joinPath(state, 'workspace'))
    : joinPath(shared ?? state, shared ? id : `workspace-${id}`);
  return {
    id,
    folder: workspace.realPath(folderIn(entry) ?? inherited),
    settings: { ...tableAt(defaults), ...tableAt(entry) },
  };
}

export function openClawConfigOf(workspace: Workspace): OpenClawConfig {
  const [file] = settingsIn(workspace, [configPathOf(workspace)], 'json5');
  const [first = ['main', {}], ...others] = entriesOf(file?.data);
  const faults = file ? syntaxFaults(file, 'json5', refusesToStart(OPENCLAW)) : [];
  return {
    file,
    profiles: [
      profileOf(workspace, file?.data, first, true),
      ...others.map((entry) => profileOf(workspace, file?.data, entry, false)),
    ],
    faults,
    stop: stoppedBy(workspace, OPENCLAW, faults),
  };
}

/** The agent that was asked for, else the one whose workspace is open, else the default one. */
export function chosenProfile({ profiles }: OpenClawConfig, { profile, cwd }: Start): Profile {
  return profiles.find(({ id }) => id === profile) ?? profiles.find(({ folder }) => folder === cwd) ?? profiles[0];
}
