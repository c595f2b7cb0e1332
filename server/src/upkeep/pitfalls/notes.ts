import { memoize } from '../../common/memo';
import { nameOf } from '../../common/paths';
import type { Span } from '../../common/span';
import { type Block, isCode, type Section } from '../../document/blocks';
import type { Document } from '../../document/document';
import { type Day, findDates } from '../../language/dates';
import { piecesOf } from '../entries';
import { mishapIn } from './wording';

/** One record of something that went wrong. */
export interface Note {
  readonly span: Span;
  /** Without its date and label. */
  readonly text: string;
  readonly day?: Day;
  /** Plainly a mishap, by its words or by where it is listed. */
  readonly isPlain: boolean;
}

const MAX_NOTE_CHARACTERS = 400;
const PLACE_FOR_PITFALLS = /pitfall|gotcha|lesson|mistake|patterns|failures|incident|踩坑|教训|失误|错误|陷阱/i;
const LABEL =
  /^(?:\[[ xX]\]|\.(?!\w)|[^\w\u3400-\u9fff`"“.]|\d\d?:\d\d|(?:(?:critic )?fail|pitfall|gotcha|lesson|note|again|踩坑|教训|问题)[*\]】]*[:：\]】])+/i;

const isPlaceForPitfalls: (section: Section) => boolean = memoize(
  ({ title, parent }) => PLACE_FOR_PITFALLS.test(title) || (parent !== undefined && isPlaceForPitfalls(parent)),
);

const dayOfSection = memoize(({ title }: Section): Day | undefined => findDates(title).at(-1)?.day);

function noteAt(document: Document, span: Span, { type, section }: Block): Note[] {
  const name = nameOf(document.source.path);
  const written = document.text.slice(span.start, Math.min(span.end, span.start + MAX_NOTE_CHARACTERS));
  const mishap = mishapIn(written);
  const isListed = type !== 'heading' && (PLACE_FOR_PITFALLS.test(name) || (!!section && isPlaceForPitfalls(section)));
  if (!mishap && !isListed) return [];
  const [date] = findDates(written);
  const undated = date ? written.slice(0, date.start) + written.slice(date.end) : written;
  const text = undated
    .replace(/\s+/g, ' ')
    .replace(/[(（[] ?[)）\]]|\*\*/g, '')
    .replace(LABEL, '')
    .replace(/(?<![ |])[ |]+$/, '');
  const day = date?.day ?? (section && dayOfSection(section)) ?? findDates(name)[0]?.day;
  return [{ span, text, day, isPlain: isListed || mishap === 'plain' }];
}

export const notesOf = memoize((document: Document): readonly Note[] =>
  document
    .outline()
    .blocks.filter((block) => !isCode(block) && block.type !== 'html' && block.type !== 'table-header')
    .flatMap((block) => piecesOf(document, block).flatMap((span) => noteAt(document, span, block))),
);
