import type { Span } from '../../common/span';
import { type Fix, type RuleContext, replaceWith } from '../rule';

export function changeTo({ file }: RuleContext, { span }: { readonly span: Span }, text: string, isSafe = false): Fix {
  return replaceWith({ en: `Change to ${text}`, zh: `改为 ${text}` }, file.path, span, text, { isSafe });
}
