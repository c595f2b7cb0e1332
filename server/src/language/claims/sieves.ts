// Cheap tests that keep most of a workspace from being read closely.
import { lazy, memoize } from '../../common/memo';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { gistOf, widthOf } from './statements';

const FIRM_WORDS = `never always must only don['’]t not no avoid forbidden prohibited banned disallowed required prefer ask
  least most max maximum min minimum under limit use uses put save store belongs? (?:go|goes|live|lives).in indent(?:ation)? reply respond answer
  in.english in.chinese length coverage manager`;
const FREE_WORDS = 'may can allowed fine ok okay acceptable free freely skip without';
const ORDERS = `add commit create delete deploy disable edit enable format include install keep log merge mock name push remove return
  run set squash update wrap write`;
const FIRM_CHINESE = '[不禁别勿须只仅用放]|一律|统一|始终|最多|至少|保存|写到';
const FREE_CHINESE = '[可要先都]|允许|无需|运行|执行|直接';

const anyOf = (words: string): string => `(?:${words.split(/\s+/).join('|')})\\b`;
const firm = lazy(() => new RegExp(`\\b${anyOf(FIRM_WORDS)}|${FIRM_CHINESE}`, 'i'));
const free = lazy(() => new RegExp(`\\b${anyOf(FREE_WORDS)}|(?:^|[:*] )${anyOf(ORDERS)}|${FREE_CHINESE}`, 'i'));

/** Among the many rules of a project only short ones can match closely enough, so longer ones are not read. */
const MAX_RULE_WIDTH = 90;

export type Sieve = (document: Document) => readonly Statement[];

export const prose: Sieve = memoize((document) =>
  document.statements().filter((statement) => gistOf(statement) !== ''),
);

function shortRules(isRule: (text: string) => boolean): Sieve {
  const passes = (gist: string): boolean => widthOf(gist) <= MAX_RULE_WIDTH && isRule(gist);
  return memoize((document) => document.statements().filter((one) => isRule(one.text) && passes(gistOf(one))));
}

const firmOnes = shortRules((text) => firm().test(text));

/** Statements that lay something down. */
export const firmRules: Sieve = memoize((document) => (firm().test(document.text) ? firmOnes(document) : []));

/** Those, and the ones that allow or order something. */
export const instructions: Sieve = shortRules((text) => firm().test(text) || free().test(text));

/** In memory a plain fact counts as much as a rule. */
export const notes: Sieve = shortRules((text) => text !== '');
