import { memoize } from '../../common/memo';
import type { Span } from '../../common/span';
import { type Block, parseOutline } from '../../document/blocks';
import { documentOf } from '../../document/document';
import type { Source } from '../../workspace/source';
import type { Loss } from '../agent';
import { type SentText, sentText } from '../steps/sent-text';
import { asClaudeCodeReads } from './blocks';
import { headerOf } from './front-matter';

const FRONT_MATTER_REMOVED = {
  en: 'Claude Code removes everything from a first line "---" to the next "---" as front matter.',
  zh: 'Claude Code 把首行“---”到下一个“---”之间的内容当作 front matter 删除。',
};
const COMMENT_REMOVED = {
  en: 'Claude Code removes HTML comments that stand on lines of their own.',
  zh: 'Claude Code 会删除独立成块的 HTML 注释。',
};

/** The blocks after what Claude Code takes for front matter. */
export const bodyBlocksOf = memoize((source: Source): readonly Block[] => {
  const document = documentOf(source);
  const start = headerOf(source)?.span.end ?? 0;
  const isSameBody = document.bodyStart <= start && /^[\r\n]*$/.test(source.text.slice(document.bodyStart, start));
  // Claude Code parses a BOM as text, so the first line cannot open a comment, a fence or a list.
  const isFirstLineMasked = source.hasBom && start === 0 && /^[^A-Za-z\r\n]/.test(source.text);
  if (isSameBody && !document.isTooLarge && !isFirstLineMasked)
    return asClaudeCodeReads(source.text, document.outline().blocks);
  const parsed = isFirstLineMasked ? `x${source.text.slice(1)}` : source.text;
  const blocks = parseOutline(parsed, document.lines(), start).blocks.map((block) =>
    block.span.start < start ? { ...block, span: { start, end: block.span.end } } : block,
  );
  return asClaudeCodeReads(source.text, blocks);
});

/** The closed comments of an HTML block that opens with one. */
export function commentsIn(text: string, { type, span }: Block): Span[] {
  if (type !== 'html' || !text.startsWith('<!--', span.start)) return [];
  const html = text.slice(span.start, span.end);
  const comments: Span[] = [];
  for (let open = 0; open >= 0; ) {
    const close = html.indexOf('-->', open + '<!--'.length);
    if (close < 0) break;
    comments.push({ start: span.start + open, end: span.start + close + '-->'.length });
    open = html.indexOf('<!--', close);
  }
  return comments;
}

/** A block of nothing but comments goes with its indent and the line breaks after it. */
function removedFrom(text: string, block: Block, bodyStart: number): Span[] {
  const comments = block.item || block.isQuoted ? [] : commentsIn(text, block);
  const isFollowedByText = ({ end }: Span, index: number): boolean =>
    text.slice(end, comments[index + 1]?.start ?? block.span.end).trim() !== '';
  if (comments.length === 0 || comments.some(isFollowedByText)) return comments;
  let { start, end } = block.span;
  while (start > bodyStart && text[start - 1] === ' ') start--;
  while (text[end] === '\n' || text[end] === '\r') end++;
  return [{ start, end }];
}

/** Every file, whatever its type, loses its front matter and its top-level comments. */
export const textOf = memoize((source: Source): SentText => {
  const { text } = source;
  const header = headerOf(source)?.span;
  const blocks = text.includes('<!--') ? bodyBlocksOf(source) : [];
  const comments = blocks.flatMap((block) => removedFrom(text, block, header?.end ?? 0));
  const removed = comments.map((span): Loss => ({ span, cause: 'stripped', detail: COMMENT_REMOVED }));
  if (header) removed.unshift({ span: header, cause: 'stripped', detail: FRONT_MATTER_REMOVED });
  return sentText(text, removed, { toLf: comments.length > 0 });
});
