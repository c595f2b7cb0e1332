import type { Agent } from '../agents/agent';
import type { FileKind, Severity } from '../common/kinds';
import type { Message } from '../common/message';
import type { Span } from '../common/span';
import type { Document } from '../document/document';
import type { ContextFile } from '../layers/context-file';
import type { Project } from '../layers/project';
import type { Change } from '../workspace/changes';

export interface Fix {
  readonly title: Message;
  /** Safe means that it can only do what the author plainly meant. Only safe fixes run unasked. */
  readonly isSafe: boolean;
  /** In order: moved text is written to its new place before it leaves the old one. */
  changes(): readonly Change[];
}

interface Related {
  readonly path: string;
  readonly span: Span;
  readonly message: Message;
}

export interface Report {
  readonly span: Span;
  /** Names the offending words, the effect on the agent, and the next step. */
  readonly message: Message;
  /** Where this case is milder or graver than the rule's usual one. */
  readonly severity?: Severity;
  /** The agents whose behaviour this is about. */
  readonly agents?: readonly Agent[];
  readonly related?: readonly Related[];
  readonly fixes?: readonly Fix[];
}

export interface RuleContext {
  readonly file: ContextFile;
  readonly document: Document;
  readonly project: Project;
  /** Where the user is typing, if they are. What is still being typed is not yet a fault. */
  readonly cursor?: number;
}

interface RuleHead {
  /** `family/name`. */
  readonly id: string;
  readonly severity: Severity;
}

export interface FileRule extends RuleHead {
  readonly kinds: readonly FileKind[];
  check(context: RuleContext): Iterable<Report>;
}

/** For findings on files that are no context files, such as a stray report or `.gitignore`. */
export interface ProjectRule extends RuleHead {
  checkProject(project: Project): Iterable<Report & { readonly path: string }>;
}

export type Rule = FileRule | ProjectRule;

export interface Finding extends Report {
  readonly path: string;
  readonly rule: string;
  readonly severity: Severity;
  /** What silenced it. Only security findings are kept once silenced, since a cloned project could hide an attack. */
  readonly suppressedBy?: 'comment' | 'configuration';
}

export function replaceWith(
  title: Message,
  path: string,
  span: Span,
  text: string,
  { isSafe } = { isSafe: false },
): Fix {
  return { title, isSafe, changes: () => [{ kind: 'edit', path, span, text }] };
}
