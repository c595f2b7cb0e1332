// Reads a file's statements in their setting: the headings and the lead-in above them.
import { memoize } from '../../common/memo';
import type { Block, List, Section } from '../../document/blocks';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { contentOf, type Reading, read, type Setting } from './claims';
import { has, termsOf } from './terms';

/** A longer sentence says too much for its words to be matched, and hostile ones are far longer. */
const MAX_SENTENCE_LENGTH = 300;
const NO_SETTING: Setting = { terms: [], isDenied: false };
const CROSSED_OUT = /^[\s*_]*(?:❌|🚫|⛔|✗|✘)/;
const WHAT_TO_AVOID =
  /don['’]?ts|anti-?patterns?|mistakes|pitfalls|red flags|out of scope|non-goals|反模式|红线|禁忌|误区|常见错误/i;
const BOTH_SIDES = /\bdo(?:['’]?s)? (?:and|&|\/|vs)|\balways\b|必须/i;

function settingIn(title: string, outer: Setting): Setting {
  const terms = termsOf(title.slice(0, MAX_SENTENCE_LENGTH));
  const denies =
    WHAT_TO_AVOID.test(title) ||
    CROSSED_OUT.test(title) ||
    terms.some((term) => has(term, 'not') || has(term, 'banned'));
  return { terms: [...outer.terms, ...contentOf(terms)], isDenied: denies && !BOTH_SIDES.test(title) };
}

/** The title of a file names the project, and narrows nothing. */
const settingOfSection: (section: Section) => Setting = memoize(({ title, parent, level }) =>
  level === 1 && title.length > 20 ? NO_SETTING : settingIn(title, parent ? settingOfSection(parent) : NO_SETTING),
);

const listSettingsOf = memoize((document: Document) => {
  const settingOfList: (list: List) => Setting | undefined = memoize(({ leadIn }) => {
    if (!leadIn) return undefined;
    const text = document.slice(leadIn.span).slice(-MAX_SENTENCE_LENGTH);
    const outer = settingOf(document, leadIn);
    if (!leadIn.item && !/[:：][\s*_]*$/.test(text) && text.length > 40) return outer;
    return settingIn(text.split(/[.。]\s/).at(-1) ?? '', outer);
  });
  return settingOfList;
});

function settingOf(document: Document, { item, section }: Block): Setting {
  const fromHeading = section ? settingOfSection(section) : NO_SETTING;
  return (item && listSettingsOf(document)(item.list)) ?? fromHeading;
}

/** Headings, tables and quotations name or show things, and questions and lead-ins ask for nothing yet. */
export function mayBeRule({ text, block }: Statement): boolean {
  const isProse = (block.type === 'paragraph' || block.type === 'html') && !block.isQuoted;
  return isProse && text.length <= MAX_SENTENCE_LENGTH && !/[?？:：][\s*_]*$/.test(text.slice(-8));
}

export const readerOf = memoize((document: Document): ((statement: Statement) => Reading) =>
  memoize(({ text, block, span }: Statement) => {
    const { terms, isDenied } = settingOf(document, block);
    const opensItem = block.item !== undefined && span.start === block.span.start;
    return read(text, {
      terms,
      isDenied: (isDenied && opensItem && !/^[\s*_]*[✅✓✔]/.test(text)) || CROSSED_OUT.test(text),
    });
  }),
);
