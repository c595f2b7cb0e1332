import { memoize } from '../common/memo';
import { itemAt, type Span } from '../common/span';
import type { Block, Section } from '../document/blocks';
import type { Document } from '../document/document';
import { type Day, findDates } from '../language/dates';

/** What is archived as one piece: a dated section, a list item with its children, a paragraph or a table row. */
export interface Entry {
  /** Whole lines. */
  readonly span: Span;
  readonly day?: Day;
  /** The section around it. */
  readonly section?: Section;
  /** For a table row, the table's first two lines. */
  readonly tableHead?: string;
}

const MARKUP_BEFORE_DATE =
  /^(?:\[[ xX]\] )?[^\w\u3400-\u9fff]{0,8}(?:(?:on|mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?$/i;
const DATE_AS_REMARK = /[(（[]$/;
/** Such a date says when the text was touched or will be due, not when something happened. */
const NOT_A_STAMP = /updated?|since|until|as of|deadline|更新|截至|截止|以来/i;

/** The date that a block is stamped with: at its start, or alone in brackets at the end of its first line. */
function stampOf(document: Document, { span }: Block): Day | undefined {
  const [line = ''] = document.slice({ start: span.start, end: Math.min(span.end, span.start + 2_000) }).split('\n', 1);
  const dates = findDates(line);
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return undefined;
  const isRemark =
    DATE_AS_REMARK.test(line.charAt(last.start - 1)) && /^[)）\]][.。*_\s]{0,4}$/.test(line.slice(last.end));
  const isStamped = isRemark || MARKUP_BEFORE_DATE.test(line.slice(0, first.start));
  return isStamped ? newest(dates) : undefined;
}

function newest(dated: readonly { readonly day?: Day }[]): Day | undefined {
  return dated.reduce<Day | undefined>(
    (latest, { day }) => (day === undefined ? latest : Math.max(day, latest ?? day)),
    undefined,
  );
}

/** Every top-level list item, table row and paragraph. Code, and a list that a dated line leads in, go with it. */
export const smallEntriesOf = memoize((document: Document): readonly Entry[] => {
  const lines = document.lines();
  const entries: Entry[] = [];
  let tableHead: string | undefined;
  let datedParagraph = -1;
  for (const block of document.outline().blocks) {
    const { type, section } = block;
    let { item } = block;
    while (item?.parent) item = item.parent;
    const span = lines.wholeLines(item?.span ?? block.span);
    const day = type === 'heading' ? undefined : stampOf(document, block);
    const previous = entries.at(-1);
    const continues =
      datedParagraph >= 0 && datedParagraph === entries.length - 1 && day === undefined && (item || type === 'fence');
    if (previous && (span.start < previous.span.end || continues)) {
      entries[entries.length - 1] = {
        ...previous,
        span: { start: previous.span.start, end: span.end },
        day: newest([previous, { day }]),
      };
    } else if (type === 'table-header' && !item) {
      tableHead = document.text.slice(span.start, lines.startOf(lines.lineAt(span.start) + 2));
      datedParagraph = -1;
    } else if (item || type === 'paragraph' || type === 'table-row') {
      const isRow = !item && type === 'table-row';
      datedParagraph = !item && !isRow && day !== undefined ? entries.length : -1;
      entries.push({ span, day, section, tableHead: isRow ? tableHead : undefined });
    } else datedParagraph = -1;
  }
  return entries;
});

/** The innermost ones. A file's only top heading is its title, whatever date it holds. */
function datedSectionsOf(document: Document): Entry[] {
  const { sections } = document.outline();
  const tops = sections.filter(({ level }) => level === 1);
  const dated = sections.flatMap((section) => {
    const dates = NOT_A_STAMP.test(section.title) ? [] : findDates(section.title);
    const isTitle = tops.length === 1 && section === tops[0] && dates[0]?.start !== 0;
    return dates.length === 0 || isTitle ? [] : [{ span: section.span, day: newest(dates), section: section.parent }];
  });
  return dated.filter(({ span }, index) => (dated[index + 1]?.span.start ?? span.end) >= span.end);
}

/** In order. A section is as new as the newest thing in it. */
export const entriesOf = memoize((document: Document): readonly Entry[] => {
  const sections = datedSectionsOf(document);
  const days = new Map(sections.map((section) => [section, section.day]));
  const outside = smallEntriesOf(document).filter((entry) => {
    const around = itemAt(sections, entry.span.start);
    if (around) days.set(around, newest([entry, { day: days.get(around) }]));
    return !around;
  });
  return [...sections.map((section) => ({ ...section, day: days.get(section) })), ...outside].sort(
    (a, b) => a.span.start - b.span.start,
  );
});

/** Hermes writes a `§` line between entries. Each takes the one after it along. */
export function separatedEntriesOf({ text }: Document): Entry[] {
  const ends = Array.from(text.matchAll(/\n§\r?\n/g), ({ 0: separator, index }) => index + separator.length);
  return ends.map((end, index) => ({ span: { start: ends[index - 1] ?? 0, end } }));
}
