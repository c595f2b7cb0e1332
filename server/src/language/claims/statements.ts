// Reads a file's statements in their setting: the headings and the lead-in above them.
import { memoize } from '../../common/memo';
import { remembering } from '../../common/remembering';
import type { Block, List, Section } from '../../document/blocks';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { type Reading, read, type Setting } from './reading';
import { type Sentence, sentenceOf } from './sentence';
import { contentOf, isDenial, isTelling, type Term, termsOf } from './terms';

/** A longer sentence says too much for its words to be matched. */
const MAX_SENTENCE_LENGTH = 150;
export const MAX_REMEMBERED_SENTENCES = 5_000;
const MAX_SETTING_TERMS = 20;
const ASIDE = /—|–|[;；]|(?<=\s)\(|（| - | because | so that /;
const EXCEPTION = /unless|except|but |however|除|但/;
const AFTERTHOUGHT =
  /^[\s*_(（]*(?:except|unless|but\b|however|the (?:one |only )?exception|(?:a |each )?(?:project|repo)s? (?:may|can)|除|但|例外|各?项目可)/i;
const ALLOWANCE = /^[^.。]{0,50}(?:\bmay\b|(?:is|are) (?:fine|exempt|allowed)|可以|除外|例外)/;
const CHINESE = /[\u3400-\u9fff]+/g;
/** A checkbox, a quotation, a log line with its time of day, a specimen, a numbered step, or a few words in bold that stand for a heading. */
const NO_RULE_YET =
  /^(?:\[[ x]\]|["“]|\W{0,3}(?:[\d/-]{8,10}[ T])?\d\d?:\d\d|[*_]*(?:(?:step|phase|stage|tier|level|line|option) \d|(?:reason|example|bad|wrong|before|after)[*_]*:|第.[步阶层]|步骤|阶段)|\*\*(?!.*(?:\b(?:no|not|never|always|must|only|don['’]t|use)\b|[不禁须勿用]))[^*.。!！]+\*\*$)/i;
const NO_SETTING: Setting = { terms: [], isDenied: false };
const CROSSED_OUT = /^[\s*_]*(?:❌|🚫|⛔|✗|✘)/;
const WHAT_TO_AVOID =
  /don['’]?ts|anti-?patterns?|mistakes|pitfalls|red flags|out of scope|non-goals|反模式|红线|禁忌|误区|常见错误/i;
const POINTS_AHEAD = /\b(?:these|following|below)\b|以下|下列|如下|这些|事项|行为/i;
/** An item that takes its own stand is not turned round by what stands above it. */
const OWN_STAND = /^[\s*_]*(?:[✅✓✔]|(?:always|instead|do(?=\W*:))\b|必须|始终|应该|改用)|\bmust\b/i;
const BOTH_SIDES = /\bdo(?:['’]?s)? (?:and|&|\/|vs)|\balways\b|必须/i;

/** "Never run:" is completed by its list. "Never use Jest" is a rule itself, which the list explains. */
function leavesDenialOpen(title: string, terms: readonly Term[]): boolean {
  const at = terms.findIndex(isDenial);
  return at >= 0 && (POINTS_AHEAD.test(title) || !terms.slice(at).some(isTelling));
}

const parse = remembering(MAX_REMEMBERED_SENTENCES, sentenceOf);
const readingUnder = memoize((setting: Setting) => memoize((sentence: Sentence) => read(sentence, setting)));
const titleOf = remembering(MAX_REMEMBERED_SENTENCES, (title): Setting => {
  const terms = termsOf(title);
  const denies = WHAT_TO_AVOID.test(title) || CROSSED_OUT.test(title) || leavesDenialOpen(title, terms);
  return { terms: contentOf(terms), isDenied: denies && !BOTH_SIDES.test(title) };
});
const nested = memoize((outer: Setting) =>
  memoize(({ terms, isDenied }: Setting) => {
    const heading: Setting = { terms: [...outer.terms, ...terms].slice(-MAX_SETTING_TERMS), isDenied };
    return { heading, leadIn: { ...heading, lead: terms } };
  }),
);
const reversed = memoize((setting: Setting): Setting => ({ ...setting, isDenied: !setting.isDenied }));

/** The title of a file names the project, and narrows nothing. */
const settingOfSection: (section: Section) => Setting = memoize(({ title, parent, level }) =>
  level === 1 && title.length > 20
    ? NO_SETTING
    : nested(parent ? settingOfSection(parent) : NO_SETTING)(titleOf(title.slice(0, MAX_SENTENCE_LENGTH))).heading,
);

const listSettingsOf = memoize((document: Document) => {
  const settingOfList: (list: List) => Setting | undefined = memoize(({ leadIn }) => {
    if (!leadIn) return undefined;
    const text = document.slice(leadIn.span).slice(-MAX_SENTENCE_LENGTH);
    const outer = settingOf(document, leadIn);
    if (!leadIn.item && !/[:：][\s*_]*$/.test(text) && text.length > 40) return outer;
    return nested(outer)(titleOf(text.split(/[.。]\s/).at(-1) ?? '')).leadIn;
  });
  return settingOfList;
});

function settingOf(document: Document, { item, section }: Block): Setting {
  const fromHeading = section ? settingOfSection(section) : NO_SETTING;
  return (item && listSettingsOf(document)(item.list)) ?? fromHeading;
}

/** A memory entry begins with its date. */
export const withoutStamp = (text: string): string =>
  text.replace(/^\W{0,3}\d{4}\D\d\d?\D\d\d?日?[^\w\u3400-\u9fff`]{0,4}/, '');

/** A Chinese character says as much as two and a half letters. */
function fits(text: string, width: number): boolean {
  if (text.length > width) return false;
  return text.length * 2.5 <= width || text.length * 2.5 - text.replace(CHINESE, '').length * 1.5 <= width;
}

function headOf(text: string): string {
  const end = text.slice(0, MAX_SENTENCE_LENGTH).search(ASIDE);
  return end < 0 || EXCEPTION.test(text) ? '' : text.slice(0, end);
}

/**
 * The words that may state a rule; of a long sentence, those before its explanation. Empty for headings, tables,
 * quotations and tags, which name or show things, and for questions, checkboxes and lead-ins, which ask for nothing yet.
 */
export function gistOf({ text, block }: Statement, maxWidth = MAX_SENTENCE_LENGTH): string {
  if ((block.type !== 'paragraph' && block.type !== 'html') || block.isQuoted) return '';
  const gist = fits(text, MAX_SENTENCE_LENGTH) ? text : headOf(text);
  if (!fits(gist, maxWidth)) return '';
  return /[?？:：>][\s*_]*$/.test(text.slice(-8)) || NO_RULE_YET.test(text) ? '' : gist;
}

/** "Always use pnpm. Except in the docs site." is one rule. */
function afterthoughtOf(document: Document, { span, block }: Statement): string {
  const rest = document.slice({ start: span.end, end: Math.min(block.span.end, span.end + MAX_SENTENCE_LENGTH) });
  return AFTERTHOUGHT.test(rest) || ALLOWANCE.test(rest) ? `; ${rest}` : '';
}

export function sentenceIn(document: Document, statement: Statement): Sentence {
  return parse(withoutStamp(gistOf(statement)) + afterthoughtOf(document, statement));
}

export const readerOf = memoize((document: Document): ((statement: Statement) => Reading) =>
  memoize((statement: Statement) => {
    const { text, block, span } = statement;
    const setting = settingOf(document, block);
    const opensItem = block.item !== undefined && span.start === block.span.start;
    const isDenied = (setting.isDenied && opensItem && !OWN_STAND.test(text)) || CROSSED_OUT.test(text);
    return readingUnder(isDenied === setting.isDenied ? setting : reversed(setting))(sentenceIn(document, statement));
  }),
);
