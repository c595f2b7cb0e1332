import type { DeclaredFile } from '../agent';
import type { FieldTable } from './field';
import { CLAUDE_RULE_FIELDS, COPILOT_RULE_FIELDS, CURSOR_RULE_FIELDS } from './rule';
import { SKILL_FIELDS } from './skill';
import { SUBAGENT_FIELDS } from './subagent';

/** The front matter keys that mean something in this file. Other agents' commands and subagents have keys of their own. */
export function fieldTableOf({ path, kind }: DeclaredFile): FieldTable | undefined {
  if (kind === 'skill') return SKILL_FIELDS;
  if (kind === 'rule' && path.includes('/.cursor/')) return CURSOR_RULE_FIELDS;
  if (kind === 'rule' && path.endsWith('.instructions.md')) return COPILOT_RULE_FIELDS;
  if (/\/\.?(?:github|copilot|cursor|gemini|opencode|codex)\/(?:agents?|commands?)\//.test(path)) return undefined;
  if (kind === 'rule') return CLAUDE_RULE_FIELDS;
  if (kind === 'subagent') return SUBAGENT_FIELDS;
  const { name: _name, paths: _paths, ...commandFields } = SKILL_FIELDS;
  return kind === 'command' ? commandFields : undefined;
}
