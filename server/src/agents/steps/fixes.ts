import type { Message } from '../../common/message';
import type { Span } from '../../common/span';
import type { Edit } from '../../workspace/changes';
import type { Fault } from '../agent';

export type Rewrite = Pick<Edit, 'span' | 'text'>;

export function rewriting(title: Message, path: string, rewrites: readonly Rewrite[], isSafe: boolean): Fault['fix'] {
  return { title, isSafe, edits: rewrites.map((rewrite) => ({ ...rewrite, kind: 'edit', path })) };
}

export function replacement(title: Message, path: string, span: Span, text: string, isSafe: boolean): Fault['fix'] {
  return rewriting(title, path, [{ span, text }], isSafe);
}
