import type { Message } from '../../common/message';
import type { Span } from '../../common/span';
import type { ContextFile } from '../../layers/context-file';
import type { RuleContext } from '../rule';

/** Where the other side of a finding is, as the middle of a sentence. */
export function placeOf({ project, file }: RuleContext, other: ContextFile, { start }: Span): Message {
  const line = project.documentOf(other).lines().lineAt(start) + 1;
  if (other === file) return { en: `on line ${line}`, zh: `第 ${line} 行` };
  const label = project.workspace.label(other.path);
  return { en: `in ${label}, line ${line}`, zh: ` ${label} 第 ${line} 行` };
}
