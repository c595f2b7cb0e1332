// Cheap tests that keep most of a workspace from being read closely.
import { lazy, memoize } from '../../common/memo';
import { remembering } from '../../common/remembering';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { gistOf, MAX_REMEMBERED_SENTENCES } from './statements';

const FIRM_WORDS = `never always must only don['’]t avoid forbidden prohibited banned disallowed required prefer ask
  (?:do|should|may|shall).[*_]*not not.(?:allowed|permitted|needed|necessary|need|require|use) shouldn['’]t doesn['’]t.(?:need|require|use)
  at.least at.most max maximum min minimum (?:under|than|exceed|to|within).\\d+ limit use(?!.of|.case) (?<!\\()uses put save belongs?
  (?:go|goes|live|lives).in indent(?:ation)? reply respond answer in.english in.chinese length coverage manager`;
const FIRM_OPENERS = 'no store';
const FREE_WORDS = 'may (?<!that.|which.)can should allowed fine ok okay acceptable enough free freely skip';
const ORDERS = `add commit create delete deploy disable edit enable end force.push format include install keep log merge mock name
  push rebase remove return run set squash start update wrap write`;
const FIRM_CHINESE =
  '[禁勿须只仅]|(?<![识区类特分级个])别|不[要得准许能可应用需必允超低少使写加做]|(?<![可应作调复通适常费引信有实耗试])用(?![户例于途法来时])|放[在到进入]|存放|避免|一律|统一|始终|务必|最多|至少|保存|写到';
const FREE_CHINESE = '可以|[可要][直随自先写加打]|允许|无需|即可|就行|随意|直接|自动|都要|^(?:运行|执行|先)';
const FACT = /\b(?:is|are|runs on|prefers|wants|likes)\b|[是为]|偏好|喜欢|要求|方案/i;
/** Speaks of something said before, or of one case only. */
const NO_GENERAL_RULE =
  /^[*_]*(?:(?:it|they|that|these|those|both|either|if|otherwise|then)\b(?!(?: is|['’]s) (?:fine|ok))|(?:[\w'’*]+ ){1,3}(?:it|them|this(?! (?:project|repo|codebase|package|app)))\b|如果|若|否则|然后)/i;

const anyOf = (words: string): string => `(?:${words.split(/\s+/).join('|')})\\b`;
const opening = (words: string): string => `(?:^|[:*,;] |^[*_]+)${anyOf(words)}`;
const firm = lazy(() => new RegExp(`\\b${anyOf(FIRM_WORDS)}|${opening(FIRM_OPENERS)}|${FIRM_CHINESE}`, 'i'));
const free = lazy(() => new RegExp(`\\b${anyOf(FREE_WORDS)}|${opening(ORDERS)}|${FREE_CHINESE}`, 'i'));

/** Among the many rules of a project only short ones can match closely enough, so longer ones are not read. */
const MAX_RULE_WIDTH = 75;

/** With its explanation. The head of a longer sentence says too little of what is meant. */
const MAX_EXPLAINED_LENGTH = 200;

export type Sieve = (document: Document) => readonly Statement[];

export const prose: Sieve = memoize((document) =>
  document.statements().filter((statement) => gistOf(statement) !== ''),
);

interface Tone {
  readonly isFirm: boolean;
  /** Firm, or allows or orders something. */
  readonly instructs: boolean;
}

const toneOf = remembering(MAX_REMEMBERED_SENTENCES, (gist): Tone => {
  const isFirm = firm().test(gist);
  const instructs = (isFirm || free().test(gist)) && !NO_GENERAL_RULE.test(gist);
  return { isFirm: isFirm && instructs, instructs };
});

const shortOnes = memoize((document: Document) => {
  const short: { statement: Statement; gist: string; tone: Tone }[] = [];
  for (const statement of document.statements()) {
    const gist = statement.text.length <= MAX_EXPLAINED_LENGTH ? gistOf(statement, MAX_RULE_WIDTH) : '';
    if (gist !== '') short.push({ statement, gist, tone: toneOf(gist) });
  }
  return short;
});

function shortOnesThat(isWanted: (tone: Tone, gist: string) => boolean): Sieve {
  return memoize((document) =>
    shortOnes(document)
      .filter(({ tone, gist }) => isWanted(tone, gist))
      .map(({ statement }) => statement),
  );
}

const firmOnes = shortOnesThat(({ isFirm }) => isFirm);

/** Statements that lay something down. */
export const firmRules: Sieve = memoize((document) => (firm().test(document.text) ? firmOnes(document) : []));

/** Those, and the ones that allow or order something. */
export const instructions: Sieve = shortOnesThat(({ instructs }) => instructs);

/** In memory a plain fact counts as much as a rule. */
export const notes: Sieve = shortOnesThat(
  ({ isFirm }, gist) => isFirm || (FACT.test(gist) && !NO_GENERAL_RULE.test(gist)),
);
