import { lazy, memoize } from '../../common/memo';
import { nameOf } from '../../common/paths';
import type { Span } from '../../common/span';
import { type Block, isCode, type Section } from '../../document/blocks';
import type { Document } from '../../document/document';
import { type Day, findDates } from '../../language/dates';

/** One record of something that went wrong. */
export interface Note {
  readonly span: Span;
  /** Without its date and label. */
  readonly text: string;
  readonly day?: Day;
}

const MAX_NOTE_CHARACTERS = 400;

const MISHAP_WORDS = `forg[eo]t\\w* fail\\w* broken? breaks? crash\\w* wrong\\w* mistake\\w* accidentally missed missing skipped
  overlooked neglected omitted errors? errored bugs? pitfalls? gotchas? oops regress\\w* flaky hung hangs? stuck rejected
  timed.out lost leaked clobbered overwrote bit(?:ten)?.(?:us|me|by) tripped blew.up went.red didn.?t did.not hadn.?t
  wasn.?t weren.?t was.not were.not never.ran without.\\w+ing should.have again`;
const MISHAP_PHRASES = `忘记了? 忘了? 漏了 漏掉了? 遗漏了? 失败了? 报错了? 出错了? 错误 [写弄搞用算配选填]错了? 踩坑了? 踩了 坑 崩溃了? 挂了 超时了?
  丢失了? 丢了 不小心 误(?=[删改用把将]) 又(?:一次)? 再次 没有?(?=[\\u3400-\\u9fff]) 未(?![来知]) 导致 翻车了?`;
const alternatives = (words: string): string => words.split(/\s+/).join('|');

export const mishapPattern = lazy(
  () => new RegExp(`\\b(?:${alternatives(MISHAP_WORDS)})\\b|${alternatives(MISHAP_PHRASES)}`, 'gi'),
);

/** These mark a pitfall only where a place is kept for them. */
const WEAK_CUE = /^(?:again|又|再次|没|未|bug)/i;
const ALL_WELL =
  /\b(?:no|0|zero|without) (?:new )?(?:errors?|fail\w*|bugs?)|\b(?:fail\w*|errors?): 0|(?:没有?|无|未发现)(?:报错|错误|失败|问题|异常)/i;
const PLACE_FOR_PITFALLS = /pitfall|gotcha|lesson|mistake|patterns|failures|incident|踩坑|教训|失误|错误|陷阱/i;
const LABEL =
  /^(?:\[[ xX]\]|[^\w\u3400-\u9fff`"“]|\d\d?:\d\d|(?:(?:critic )?fail|pitfall|gotcha|lesson|note|again|踩坑|教训|问题)[*\]】]*[:：\]】])+/i;

function isInPlaceForPitfalls(section: Section | undefined): boolean {
  return section !== undefined && (PLACE_FOR_PITFALLS.test(section.title) || isInPlaceForPitfalls(section.parent));
}

function tellsOfMishap(text: string): boolean {
  const cues = text.match(mishapPattern()) ?? [];
  return (cues.some((cue) => !WEAK_CUE.test(cue)) || cues.length > 1) && !ALL_WELL.test(text);
}

/** Lines that start with a date, and Hermes' entries between `§` lines, make one paragraph but are several notes. */
function piecesOf(document: Document, { span }: Block): Span[] {
  const breaks = Array.from(document.slice(span).matchAll(/\r?\n(?:§\r?\n|(?=\W{0,3}20\d\d))/g));
  const starts = [0, ...breaks.map(({ 0: whole, index }) => index + whole.length)];
  return starts.map((start, at) => ({
    start: span.start + start,
    end: span.start + (breaks[at]?.index ?? span.end - span.start),
  }));
}

function noteAt(document: Document, span: Span, section: Section | undefined): Note {
  const written = document.text.slice(span.start, Math.min(span.end, span.start + MAX_NOTE_CHARACTERS));
  const [date] = findDates(written);
  const undated = date ? written.slice(0, date.start) + written.slice(date.end) : written;
  const text = undated
    .replace(/\s+/g, ' ')
    .replace(/[(（[] ?[)）\]]|\*\*/g, '')
    .replace(LABEL, '')
    .replace(/[ |]+$/, '');
  const [around] = [...findDates(section?.title ?? ''), ...findDates(nameOf(document.source.path))];
  return { span, text, day: (date ?? around)?.day };
}

export const notesOf = memoize((document: Document): readonly Note[] => {
  const isPitfallFile = PLACE_FOR_PITFALLS.test(nameOf(document.source.path));
  return document
    .outline()
    .blocks.filter((block) => !isCode(block) && block.type !== 'html' && block.type !== 'table-header')
    .flatMap((block) => {
      const isListed = block.type !== 'heading' && (isPitfallFile || isInPlaceForPitfalls(block.section));
      return piecesOf(document, block)
        .filter(
          ({ start, end }) =>
            isListed || tellsOfMishap(document.text.slice(start, Math.min(end, start + MAX_NOTE_CHARACTERS))),
        )
        .map((span) => noteAt(document, span, block.section));
    });
});
