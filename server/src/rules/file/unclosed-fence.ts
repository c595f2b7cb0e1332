import { MARKDOWN_KINDS } from '../../common/kinds';
import { contains } from '../../common/span';
import type { Block } from '../../document/blocks';
import type { Document } from '../../document/document';
import type { FileRule } from '../rule';

const HEADING = /^#{2,6} \S/m;

/** A fence with a language cannot close another, so one inside a block shows that the block lacks its end. */
function swallowsNextFence(document: Document, { span, fence }: Block): boolean {
  if (/^(?:markdown|md|mdx|text|txt|)$/i.test(fence?.info ?? '')) return false;
  const [opening = '', ...rest] = document.slice(span).split('\n');
  const marks = /^(?:`+|~+)/.exec(opening)?.[0] ?? '```';
  const next = rest.findIndex((line) => line.startsWith(marks) && /^\w/.test(line.slice(marks.length)));
  // Code that builds a Markdown page has the same shape, but it goes on after the inner fence and has its own end.
  return (
    next >= 0 &&
    HEADING.test(rest.slice(Math.max(0, next - 4), next).join('\n')) &&
    document
      .outline()
      .blocks.every(
        (block) => block.fence?.isClosed !== false && (block.span.start <= span.start || block.fence?.info !== ''),
      )
  );
}

export const unclosedFence: FileRule = {
  id: 'file/unclosed-fence',
  severity: 'warning',
  kinds: MARKDOWN_KINDS,
  *check({ document, cursor }) {
    if (!document.text.includes('```') && !document.text.includes('~~~')) return;
    const lines = document.lines();
    for (const block of document.outline().blocks) {
      if (
        !block.fence ||
        (cursor !== undefined && contains({ start: block.span.start, end: block.span.end + 2 }, cursor))
      )
        continue;
      const swallowsRest =
        !block.fence.isClosed && !block.item && !block.isQuoted && HEADING.test(document.slice(block.span));
      if (!swallowsRest && !swallowsNextFence(document, block)) continue;
      const last = lines.lineAt(block.span.end) + 1;
      yield {
        span: { start: block.span.start, end: lines.spanOf(lines.lineAt(block.span.start)).end },
        message: {
          en: `This code fence is not closed, so the headings and rules down to line ${last} read as code, and imports there do not load. Close it, or give an outer fence more backticks than the ones inside it.`,
          zh: `这个代码块没有闭合，直到第 ${last} 行的标题和规则都会被当成代码，其中的导入也不会加载。请闭合它，或让外层代码块的反引号比内层的多。`,
        },
      };
      return;
    }
  },
};
