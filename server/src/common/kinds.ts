export type Layer = 1 | 2 | 3 | 4;

export const FILE_KINDS = [
  'global', // a user-level or managed instruction file
  'persona', // SOUL.md, IDENTITY.md and their kin
  'entry', // CLAUDE.md, AGENTS.md and their kin
  'local', // an entry file that is one person's own
  'rule', // a file in a rules folder
  'import', // only here because another file imports it
  'skill',
  'skill-reference',
  'subagent',
  'command',
  'spec',
  'doc',
  'memory',
  'artifact', // a file under .context/
  'transcript', // listed by size, never read
  'prompt',
  'settings', // an agent's own settings
  'schedule', // an agent's scheduled prompts
  'config', // .context-layers.json
] as const;

export type FileKind = (typeof FILE_KINDS)[number];

const NOT_MARKDOWN: readonly FileKind[] = ['transcript', 'settings', 'schedule', 'config'];

export const MARKDOWN_KINDS: readonly FileKind[] = FILE_KINDS.filter((kind) => !NOT_MARKDOWN.includes(kind));

/** Files that an agent sends without being asked to. */
export const INSTRUCTION_KINDS: readonly FileKind[] = ['global', 'persona', 'entry', 'local', 'rule', 'import'];

/** Files that an agent names to the model, and sends when they are used. */
export const LISTED_KINDS: readonly FileKind[] = ['skill', 'command', 'subagent'];

export const SEVERITIES = ['error', 'warning', 'info', 'hint'] as const;

export type Severity = (typeof SEVERITIES)[number];
