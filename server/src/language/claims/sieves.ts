// Cheap tests that keep most of a workspace from being read closely.
import { memoize } from '../../common/memo';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { simplified } from '../stems';
import { type Gist, gistOf, type Saying } from './gists';
import { mayHoldFirmRule, statesFact } from './tone';

/** Among the many rules of a project only short ones can match closely enough, so longer ones are not read. */
const MAX_RULE_WIDTH = 75;

/** With its explanation. The head of a longer sentence says too little of what is meant. */
const MAX_EXPLAINED_LENGTH = 200;

export type Sieve = (document: Document) => readonly Saying[];

function sayingsBy(read: (statement: Statement) => Gist | undefined): Sieve {
  return memoize((document) => {
    const sayings: Saying[] = [];
    for (const statement of document.statements()) {
      const gist = read(statement);
      if (gist) sayings.push({ statement, gist });
    }
    return sayings;
  });
}

export const prose: Sieve = sayingsBy(gistOf);

const shortOnes = sayingsBy((statement) =>
  statement.text.length <= MAX_EXPLAINED_LENGTH ? gistOf(statement, MAX_RULE_WIDTH) : undefined,
);

function shortOnesThat(isWanted: (gist: Gist) => boolean): Sieve {
  return memoize((document) => shortOnes(document).filter(({ gist }) => isWanted(gist)));
}

const firmOnes = shortOnesThat(({ tone }) => tone.isFirm);

/** Statements that lay something down. */
export const firmRules: Sieve = memoize((document) =>
  !document.isTooLarge && mayHoldFirmRule(simplified(document.text)) ? firmOnes(document) : [],
);

/** Those, and the ones that allow or order something. */
export const instructions: Sieve = shortOnesThat(({ tone }) => tone.instructs);

/** In memory a plain fact counts as much as a rule. */
export const notes: Sieve = shortOnesThat(({ tone, text }) => tone.isFirm || statesFact(text));
