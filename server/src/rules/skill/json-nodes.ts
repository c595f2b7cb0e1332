import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import { memoize } from '../../common/memo';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';

/** Nothing for a file that does not parse, which one rule for its kind reports. */
export const jsonTreeOf = memoize((document: Document): Node | undefined => {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(document.text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? tree : undefined;
  } catch {
    return undefined; // nested deeper than the stack allows
  }
});

export function memberOf(node: Node | undefined, key: string): Node | undefined {
  const members = node?.type === 'object' ? node.children : undefined;
  return members?.findLast((member) => member.children?.[0]?.value === key)?.children?.[1];
}

export function elementsOf(node: Node | undefined): readonly Node[] {
  return (node?.type === 'array' && node.children) || [];
}

/** A string without its quotes, and only the opening bracket of what may fill many lines. */
export function spanOfNode({ type, offset, length }: Node): Span {
  if (type === 'string') return { start: offset + 1, end: offset + length - 1 };
  return { start: offset, end: offset + (type === 'object' || type === 'array' ? 1 : length) };
}
