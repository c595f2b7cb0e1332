// The finished items of a task list, as list items, table rows or sections.
import { memoize } from '../common/memo';
import { itemAt } from '../common/span';
import type { Section } from '../document/blocks';
import type { Document } from '../document/document';
import { LIST_LINE } from './append';
import { type Entry, inTextOrder, isOpen, smallEntriesOf } from './entries';
import { dateSpansIn } from './entry-dates';

const MAX_TITLE = 200;
const DONE = '(?:done|completed?|finished|shipped|已经?完成|完成|已归档|已上线)';
const TICK = '(?:\\[x\\]|✅)';

const TICKED_ITEM = /^\s*(?:[-+*]|\d+[.)])\s+(?:\[[xX]\]|✅)/;
const DONE_HEADING =
  /^[^a-z\u3400-\u9fff]*(?:(?:recently )?(?:done|completed|finished|archived?|shipped)\b|(?:最近|已经?)(?:完成|归档))/i;
/** "Done: the login" names one item, where "Done" heads a list of them. */
const DONE_LABEL = new RegExp(`^[[【]?${DONE}[\\]】:：] ?[a-z\\u3400-\\u9fff]`, 'i');
const MARKED_DONE = new RegExp(`^${TICK}|(?:✅|[(（[【]${DONE}[)）\\]】]|[-–—:：] ?${DONE})$`, 'i');
const DONE_STATUS = new RegExp(`^[\\s*]{0,4}(?:${TICK} ?${DONE}?|${DONE} ?✅?)[\\s*.。]{0,8}$`, 'i');
const STATUS_LINE = /^[-*\s]{0,6}(?:status|状态)\*{0,2} ?[:：]\*{0,2}(.{1,40})$/i;
const STATUS_COLUMN = /^[\s*]{0,40}(?:status|state|done|状态|进度|完成)[\s*?]{0,40}$/i;
/** All that is left of a heading such as "June 2026" or "2026 Q1" once its dates are gone. */
const PERIOD =
  /^(?:[\s\d/.,年月周第-]|q\d|week|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b)*$/i;

const titleOf = ({ title }: Section): string => title.slice(0, MAX_TITLE);

function isPeriod(section: Section): boolean {
  const title = titleOf(section);
  const [date = { start: 0, end: 0 }] = dateSpansIn(title);
  return PERIOD.test(title.slice(0, date.start) + title.slice(date.end));
}

/** A heading such as "Done", or a period under it. */
const holdsFinishedItems: (section: Section) => boolean = memoize((section) => {
  if (DONE_HEADING.test(titleOf(section))) return !DONE_LABEL.test(titleOf(section));
  return section.parent !== undefined && holdsFinishedItems(section.parent) && isPeriod(section);
});

/** By a line such as "Status: done" in their own text. */
function sectionsStatedDone(document: Document): Set<Section | undefined> {
  const stating = document.outline().blocks.filter(({ type, item, span }) => {
    const lines = type === 'paragraph' && !item?.parent ? document.slice(span).split(/\r?\n/) : [];
    return lines.some((line) => DONE_STATUS.test(STATUS_LINE.exec(line)?.[1] ?? ''));
  });
  return new Set(stating.map(({ section }) => section));
}

/** The outermost ones. A top heading is the file's title. */
function finishedSectionsOf(document: Document): Entry[] {
  const statedDone = sectionsStatedDone(document);
  const { sections } = document.outline();
  const finished: Entry[] = [];
  for (const [index, section] of sections.entries()) {
    const { span, level, parent } = section;
    if (level === 1 || span.start < (finished.at(-1)?.span.end ?? 0) || holdsFinishedItems(section)) continue;
    const isListed = parent !== undefined && holdsFinishedItems(parent);
    const isMarked = DONE_LABEL.test(titleOf(section)) || MARKED_DONE.test(titleOf(section));
    const isStated = statedDone.has(section) && sections[index + 1]?.parent !== section;
    if (isListed || isMarked || isStated) finished.push({ span, section: parent, isStamped: false });
  }
  return finished;
}

/** Only the status column counts: a tick in another says that a project has some feature. */
function isFinishedRow(row: string, tableHead: string): boolean {
  const column = tableHead.split('|').findIndex((cell) => STATUS_COLUMN.test(cell));
  return DONE_STATUS.test(row.split('|')[column]?.trim() ?? '');
}

function isFinished(document: Document, { span, section, tableHead }: Entry): boolean {
  const text = document.slice(span);
  if (tableHead === undefined && !LIST_LINE.test(text)) return false;
  if (section && holdsFinishedItems(section)) return true;
  return tableHead === undefined ? TICKED_ITEM.test(text) : isFinishedRow(text, tableHead);
}

/** In order, never overlapping. */
export const finishedItemsOf = memoize((document: Document): readonly Entry[] => {
  const sections = finishedSectionsOf(document);
  const others = smallEntriesOf(document).filter(
    (entry) => !itemAt(sections, entry.span.start) && isFinished(document, entry),
  );
  return [...sections, ...others].filter((entry) => !isOpen(document, entry)).sort(inTextOrder);
});
