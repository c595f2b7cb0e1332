import { joinPath } from '../../common/paths';
import { parseSettings, stringAt, stringsAt, valueAt } from '../../document/settings-files';
import { variableOf } from '../../workspace/config';
import type { Workspace } from '../../workspace/workspace';
import type { Part } from '../agent';
import type { Outcome } from '../steps/outcomes';
import { wholeText } from '../steps/parts';
import { fileIn } from '../steps/places';
import { cutMiddle } from './cut';
import type { Home } from './home';
import { hasText, readFile } from './reading';
import { bodyOf, outcomeOf } from './sections';

export const SOUL_NAME = 'SOUL.md';

const NO_PERSONALITY = ['', 'none', 'default', 'neutral'];

/** A SOUL.md that came with an installed profile is a stranger's text. A broken manifest counts as owning it. */
function isDistributed(workspace: Workspace, { folder }: Home): boolean {
  const manifest = workspace.read(joinPath(folder, 'distribution.yaml'));
  if (!manifest) return false;
  const owned = stringsAt(parseSettings(manifest, 'yaml').data, 'distribution_owned') ?? [];
  return owned.length === 0 || owned.includes(SOUL_NAME);
}

export function loadSoul(workspace: Workspace, home: Home, cap: number): Outcome[] {
  const path = fileIn(workspace, home.folder, SOUL_NAME);
  if (path === undefined) return [];
  const read = readFile(workspace, path);
  if (!hasText(read)) return [read];
  const file = isDistributed(workspace, home) ? read : { ...read, hits: () => [] };
  const why = {
    en: "It is this profile's identity, and opens the prompt.",
    zh: '这是当前配置档的身份文件，位于提示词开头。',
  };
  const left = cutMiddle([bodyOf(file)], cap, SOUL_NAME, path);
  return [outcomeOf(file, { kind: 'persona', when: 'start', why, tier: 'stable' }, left, cap, 'own')];
}

/** A personality is a text, a list of lines, or a table with a prompt, a tone and a style. */
function overlayText(value: unknown): string {
  const [tone, style] = [stringAt(value, 'tone'), stringAt(value, 'style')];
  const lines = stringsAt(value) ?? [
    stringAt(value, 'system_prompt'),
    tone && `Tone: ${tone}`,
    style && `Style: ${style}`,
  ];
  return lines.flatMap((line) => line?.trim() || []).join('\n');
}

/** The chosen personality, else `agent.system_prompt`. The text of a built-in personality is in no file. */
export function loadPersonality(workspace: Workspace, { config, configPath }: Home): Part[] {
  const name = stringAt(config, 'display', 'personality')?.trim().toLowerCase() ?? '';
  const text = overlayText(
    NO_PERSONALITY.includes(name)
      ? valueAt(config, 'agent', 'system_prompt')
      : (valueAt(config, 'agent', 'personalities', name) ?? valueAt(config, 'personalities', name)),
  );
  if (text === '' || variableOf(workspace, 'HERMES_EPHEMERAL_SYSTEM_PROMPT')) return [];
  const why = {
    en: 'The personality set in config.yaml is appended to every request.',
    zh: 'config.yaml 中设置的人格会附加到每次请求的末尾。',
  };
  return [{ ...wholeText({ path: configPath, kind: 'settings', when: 'start', why }, text), tier: 'personality' }];
}
