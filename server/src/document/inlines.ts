import type { Span } from '../common/span';
import { type Block, isCode } from './blocks';

export interface Inline {
  /** With its delimiters. */
  readonly span: Span;
  /** The code, the comment's text or the link's target, as written. */
  readonly content: string;
  readonly contentSpan: Span;
  readonly block: Block;
}

/** Each list is in order. Nothing here lies inside a code block. */
export interface Inlines {
  readonly codeSpans: readonly Inline[];
  readonly comments: readonly Inline[];
  readonly links: readonly Inline[];
}

type Found = Record<keyof Inlines, Inline[]>;

const OPENER = /\\[\\`[\]<]|`+|<!--|\[|\]\(?/g;
const LINK_TAIL =
  /[ \t]{0,8}(?:<([^<>\r\n]{0,1000})>|((?:[^\s()]|\([^\s()]{0,200}\)){0,1000}))(?:\s{1,8}["'][^\r\n"']{0,300}["'])?[ \t]{0,8}\)/dy;

/** Finds the next run of exactly as many backticks. A length that has no partner is not sought again. */
function closingRun(text: string, from: number, length: number, unmatched: Set<number>): number {
  const run = /`+/g;
  run.lastIndex = from;
  for (let match = unmatched.has(length) ? null : run.exec(text); match; match = run.exec(text)) {
    if (match[0].length === length) return match.index;
  }
  unmatched.add(length);
  return -1;
}

function scanBlock(text: string, block: Block, found: Found): void {
  const base = block.span.start;
  const brackets: number[] = [];
  const unmatchedRuns = new Set<number>();
  let commentsCanClose = true;
  const add = (list: Inline[], start: number, contentStart: number, contentEnd: number, end: number): void => {
    const contentSpan = { start: base + contentStart, end: base + contentEnd };
    list.push({
      span: { start: base + start, end: base + end },
      content: text.slice(contentStart, contentEnd),
      contentSpan,
      block,
    });
    OPENER.lastIndex = end;
  };

  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    const [opener] = match;
    const after = OPENER.lastIndex;
    if (opener.startsWith('`')) {
      const close = closingRun(text, after, opener.length, unmatchedRuns);
      if (close >= 0) add(found.codeSpans, match.index, after, close, close + opener.length);
    } else if (opener === '<!--' && commentsCanClose) {
      const close = text.indexOf('-->', after);
      commentsCanClose = close >= 0;
      if (close >= 0) add(found.comments, match.index, after, close, close + '-->'.length);
    } else if (opener === '[') brackets.push(match.index);
    else if (opener.startsWith(']')) {
      const start = brackets.pop();
      if (start === undefined || opener === ']') continue;
      LINK_TAIL.lastIndex = after;
      const indices = LINK_TAIL.exec(text)?.indices;
      const target = indices?.[1] ?? indices?.[2];
      if (target) add(found.links, start, target[0], target[1], LINK_TAIL.lastIndex);
    }
  }
}

export function scanInlines(text: string, blocks: readonly Block[]): Inlines {
  const found: Found = { codeSpans: [], comments: [], links: [] };
  for (const block of blocks) {
    const blockText = text.slice(block.span.start, block.span.end);
    if (!isCode(block) && /[`[<]/.test(blockText)) scanBlock(blockText, block, found);
  }
  return found;
}
