import { memoize } from '../common/memo';
import { itemAt, type Span } from '../common/span';
import type { Block, Section } from '../document/blocks';
import type { Document } from '../document/document';
import type { Day } from '../language/dates';
import { dateSpansIn, lastNewsIn } from './entry-dates';

/** What is archived as one piece: a dated section, a list item with its children, a paragraph or a table row. */
export interface Entry {
  /** Whole lines. */
  readonly span: Span;
  /** Whether it opens with a date that says when it happened. */
  readonly isStamped: boolean;
  /** The section around it. */
  readonly section?: Section;
  /** For a table row, the table's first two lines. */
  readonly tableHead?: string;
}

const MAX_FIRST_LINE = 2_000;
const OPEN_BOX = /(?:[-+*.)])[ \t]{1,4}\[ \]/;
const MARKUP_BEFORE_DATE =
  /^(?:\[[ xX]\] )?[^\w\u3400-\u9fff]{0,8}(?:(?:on|mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?$/i;
/** Such a date says when the text was touched or will be due, not when something happened. */
const NOT_A_STAMP = /updated?|since|until|as of|deadline|更新|截至|截止|以来/i;

/** Whether the first line starts with a date, or ends with one in brackets. */
function hasStamp(document: Document, { start, end }: Span): boolean {
  const [line = ''] = document.text.slice(start, Math.min(end, start + MAX_FIRST_LINE)).split('\n', 1);
  const dates = dateSpansIn(line);
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return false;
  const isRemark = /[(（[]/.test(line.charAt(last.start - 1)) && /^[)）\]][.。*_\s]{0,4}$/.test(line.slice(last.end));
  return isRemark || MARKUP_BEFORE_DATE.test(line.slice(0, first.start));
}

/** When it last had news, since later news keeps an entry current. Only a stamped entry has a day. */
export function dayOfEntry(document: Document, { span, isStamped }: Entry, today: Day): Day | undefined {
  return isStamped ? lastNewsIn(document.slice(span), today) : undefined;
}

/** An entry with work still open in it is never history. */
export function isOpen(document: Document, { span }: Entry): boolean {
  return OPEN_BOX.test(document.slice(span));
}

export function inTextOrder(a: Entry, b: Entry): number {
  return a.span.start - b.span.start;
}

/** Lines that start with a date, and Hermes' entries between `§` lines, make one paragraph but are several notes. */
export function piecesOf(document: Document, { span }: Block): Span[] {
  const breaks = Array.from(
    document
      .slice(span)
      .matchAll(
        /\r?\n(?:§\r?\n|(?=[*[(（【]{0,3}(?:20\d\d[-/.年]|\d\d?月\d|\d\d-\d\d[:：\]】]|[A-Z][a-z]{2,8} \d\d?[:*\]])))/g,
      ),
  );
  const starts = [0, ...breaks.map(({ 0: whole, index }) => index + whole.length)];
  return starts.map((start, at) => ({
    start: span.start + start,
    end: span.start + (breaks[at]?.index ?? span.end - span.start),
  }));
}

/** Every top-level list item, table row and paragraph. Code, and a list that a dated line leads in, go with it. */
export const smallEntriesOf = memoize((document: Document): readonly Entry[] => {
  const lines = document.lines();
  const entries: Entry[] = [];
  let tableHead: string | undefined;
  let isAfterDatedLine = false;
  for (const block of document.outline().blocks) {
    const { type, section } = block;
    let { item } = block;
    while (item?.parent) item = item.parent;
    const span = lines.wholeLines(item?.span ?? block.span);
    const previous = entries.at(-1);
    if (previous && span.start < previous.span.end) continue;
    const entry = { span, section, isStamped: hasStamp(document, block.span) };
    if (previous && isAfterDatedLine && (item ? !entry.isStamped : type === 'fence')) {
      entries[entries.length - 1] = { ...previous, span: { start: previous.span.start, end: span.end } };
      continue;
    }
    if (item) entries.push(entry);
    else if (type === 'table-row') entries.push({ ...entry, tableHead });
    else if (type === 'table-header')
      tableHead = document.text.slice(span.start, lines.startOf(lines.lineAt(span.start) + 2));
    else if (type === 'paragraph') {
      for (const piece of piecesOf(document, block))
        entries.push({ span: lines.wholeLines(piece), section, isStamped: hasStamp(document, piece) });
    }
    isAfterDatedLine = !item && type === 'paragraph' && entries.at(-1)?.isStamped === true;
  }
  return entries;
});

/** The outermost ones. A file's only top heading is its title, unless it starts with its date. */
function datedSectionsOf(document: Document): Entry[] {
  const { sections } = document.outline();
  const tops = sections.filter(({ level }) => level === 1);
  const dated: Entry[] = [];
  for (const section of sections) {
    const { span, title, parent } = section;
    const [date] = span.start < (dated.at(-1)?.span.end ?? 0) || NOT_A_STAMP.test(title) ? [] : dateSpansIn(title);
    const isTitle = tops.length === 1 && section === tops[0] && date?.start !== 0;
    if (date && !isTitle) dated.push({ span, section: parent, isStamped: true });
  }
  return dated;
}

/** Each of Hermes' entries takes the `§` line after it along, so the last one always stays. */
function separatedEntriesOf(document: Document): Entry[] {
  const ends = Array.from(document.text.matchAll(/\n§\r?\n/g), ({ 0: separator, index }) => index + separator.length);
  return ends.map((end, index) => {
    const span = { start: ends[index - 1] ?? 0, end };
    return { span, isStamped: hasStamp(document, span) };
  });
}

/** In order, never overlapping. */
export const entriesOf = memoize((document: Document): readonly Entry[] => {
  const separated = separatedEntriesOf(document);
  if (separated.length > 0) return separated;
  const sections = datedSectionsOf(document);
  const outside = smallEntriesOf(document).filter(
    ({ span }) => !itemAt(sections, span.start) && !itemAt(sections, span.end - 1),
  );
  return [...sections, ...outside].sort(inTextOrder);
});
