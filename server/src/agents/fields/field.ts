import type { Message } from '../../common/message';

/** A front matter key, as the agents' documentation has it. */
export interface FieldInfo {
  readonly about: Message;
  /** Offered in completion. Other values are not taken for mistakes. */
  readonly values?: readonly string[];
  /** Who reads it, where not every agent does. */
  readonly readBy?: string;
}

export type FieldTable = Readonly<Record<string, FieldInfo>>;

export const CLAUDE = 'Claude Code';
export const BOOLEAN = ['true', 'false'];
export const MODELS = ['inherit', 'sonnet', 'opus', 'haiku', 'fable'];
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
