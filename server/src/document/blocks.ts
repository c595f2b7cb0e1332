import MarkdownIt, { type Token } from 'markdown-it';
import { MAX_BLOCK_NESTING } from '../common/limits';
import { lazy } from '../common/memo';
import type { Span } from '../common/span';
import type { Lines } from './lines';

export interface Section {
  readonly title: string;
  readonly level: number;
  /** The heading's line. */
  readonly headingSpan: Span;
  /** From the heading to the next one of the same or a higher rank. */
  readonly span: Span;
  readonly parent?: Section;
}

export interface List {
  readonly span: Span;
  readonly isOrdered: boolean;
  readonly items: readonly ListItem[];
  /** The paragraph that the list continues: its parent item's, or the one just before it. */
  readonly leadIn?: Block;
}

interface ListItem {
  /** With its marker and all that is nested in it. */
  readonly span: Span;
  readonly list: List;
  readonly parent?: ListItem;
}

export interface Block {
  readonly type: 'heading' | 'paragraph' | 'table-header' | 'table-row' | 'fence' | 'indented-code' | 'html';
  /** Starts after the list, quote or heading markers of its first line. */
  readonly span: Span;
  readonly section?: Section;
  readonly item?: ListItem;
  readonly isQuoted: boolean;
  /** For a fence: what follows the opening marks, and whether it was closed. */
  readonly fence?: { readonly info: string; readonly isClosed: boolean };
}

export interface Outline {
  /** In order, never overlapping. */
  readonly blocks: readonly Block[];
  readonly sections: readonly Section[];
  readonly lists: readonly List[];
  /** Where nesting passed the limit; what lies deeper has no blocks. */
  readonly tooDeepAt?: number;
}

type OpenSection = Section & { span: { start: number; end: number } };
type OpenList = List & { items: ListItem[] };

const BLOCK_TYPES = new Map<string, Block['type']>(
  Object.entries({
    heading_open: 'heading',
    paragraph_open: 'paragraph',
    tr_open: 'table-row',
    fence: 'fence',
    code_block: 'indented-code',
    html_block: 'html',
  } as const),
);
const CONTAINER_MARKERS = /(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])))*[ \t]*/y;
const HEADING_MARKER = /(?:#{1,6}[ \t]+)?/y;

const parser = lazy(() => {
  const markdown = new MarkdownIt({ html: true, maxNesting: MAX_BLOCK_NESTING });
  markdown.core.ruler.enableOnly(['normalize', 'block']);
  return markdown;
});

function skip(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

function fenceOf(token: Token, lineCount: number): Block['fence'] {
  const contentLines =
    token.content.split('\n').length - (token.content === '' || token.content.endsWith('\n') ? 1 : 0);
  return { info: token.info.trim(), isClosed: contentLines < lineCount - 1 };
}

/** markdown-it gives lines only, and text without its prefixes, so spans are taken from the original lines. */
export function parseOutline(text: string, lines: Lines, bodyStart: number): Outline {
  const firstLine = lines.lineAt(bodyStart);
  const tokens = parser().parse(text.slice(bodyStart), {});
  const blocks: Block[] = [];
  const sections: OpenSection[] = [];
  const lists: List[] = [];
  const openSections: OpenSection[] = [];
  const openLists: OpenList[] = [];
  let item: ListItem | undefined;
  let quoteDepth = 0;
  let tooDeepAt: number | undefined;

  const openSection = (title: string, level: number, headingSpan: Span): void => {
    for (let open = openSections.at(-1); open && open.level >= level; open = openSections.at(-1)) {
      open.span.end = headingSpan.start;
      openSections.pop();
    }
    const section = {
      title,
      level,
      headingSpan,
      span: { start: headingSpan.start, end: text.length },
      parent: openSections.at(-1),
    };
    sections.push(section);
    openSections.push(section);
  };

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.type === 'blockquote_close') quoteDepth--;
    else if (token.type === 'list_item_close') item = item?.parent;
    else if (token.type === 'bullet_list_close' || token.type === 'ordered_list_close') openLists.pop();
    if (!token.map || token.type === 'inline') continue;

    const first = firstLine + token.map[0];
    let last = firstLine + token.map[1] - 1;
    while (last > first && lines.endOf(last) === lines.startOf(last)) last--;
    const whole = { start: lines.startOf(first), end: lines.endOf(last) };
    if (token.level >= MAX_BLOCK_NESTING - 1) tooDeepAt ??= whole.start;
    const list = openLists.at(-1);
    const type = tokens[index - 1]?.type === 'thead_open' ? 'table-header' : BLOCK_TYPES.get(token.type);

    if (token.type === 'blockquote_open') quoteDepth++;
    else if (token.type === 'bullet_list_open' || token.type === 'ordered_list_open') {
      const previous = blocks.at(-1);
      const leadIn = previous?.type === 'paragraph' && previous.item === item ? previous : undefined;
      const opened: OpenList = { span: whole, isOrdered: token.type === 'ordered_list_open', items: [], leadIn };
      lists.push(opened);
      openLists.push(opened);
    } else if (token.type === 'list_item_open' && list) {
      item = { span: whole, list, parent: item };
      list.items.push(item);
    } else if (type) {
      let start = type === 'indented-code' ? whole.start : skip(CONTAINER_MARKERS, text, whole.start);
      let { end } = whole;
      if (type === 'heading') {
        start = skip(HEADING_MARKER, text, start);
        if (!token.markup.startsWith('#')) end = lines.endOf(last - 1);
        openSection(tokens[index + 1]?.content ?? '', Number(token.tag.slice(1)), whole);
      }
      const fence = type === 'fence' ? fenceOf(token, token.map[1] - token.map[0]) : undefined;
      blocks.push({ type, span: { start, end }, section: openSections.at(-1), item, isQuoted: quoteDepth > 0, fence });
    }
  }
  return { blocks, sections, lists, tooDeepAt };
}

export function isCode({ type }: Block): boolean {
  return type === 'fence' || type === 'indented-code';
}
