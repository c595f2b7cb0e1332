// Claude Code's Markdown parser departs from CommonMark where one block follows another with no blank line.
import type { Block } from '../../document/blocks';

const isTableLine = ({ type }: Block): boolean => type === 'table-header' || type === 'table-row';

/** `indent` is that of `block`, which starts on the line after `before`. */
function afterNeighbour(text: string, before: Block, block: Block, indent: string): Block {
  const isInPlainText = !before.item && !before.isQuoted && (before.type === 'paragraph' || isTableLine(before));
  const isIndentedComment = indent !== '' && block.type === 'html' && text.startsWith('<!--', block.span.start);
  if (isInPlainText && isIndentedComment) return { ...block, type: 'paragraph' };
  if (isTableLine(before) && block.type === 'indented-code' && text[block.span.start - indent.length] === '\t') {
    return { ...block, type: 'table-row' };
  }
  const staysInItem = before.type === 'html' && block.type === 'paragraph' && !block.item;
  return staysInItem ? { ...block, item: before.item } : block;
}

/** In a list item, an underline makes a heading even without the item's indent. */
function isUnderlinedInItem(text: string, { type, item, span }: Block): boolean {
  if (type !== 'paragraph' || !item || text[span.end - 1] !== '=') return false;
  return /\n=+$/.test(text.slice(span.start, span.end));
}

export function asClaudeCodeReads(text: string, blocks: readonly Block[]): Block[] {
  return blocks.map((block, index) => {
    if (isUnderlinedInItem(text, block)) return { ...block, type: 'heading' };
    const before = blocks[index - 1];
    if (!before || block.item || block.isQuoted) return block;
    const indent = /^[ \t|]*\r?\n([ \t]*)$/.exec(text.slice(before.span.end, block.span.start))?.[1];
    return indent === undefined ? block : afterNeighbour(text, before, block, indent);
  });
}
