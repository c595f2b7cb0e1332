// Finds the statements of one file that contradict those of another, or of the same file.
import { memoize } from '../../common/memo';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { marginOf } from './judge';
import type { Reading } from './reading';
import { firmRules, instructions, prose, type Sieve } from './sieves';
import { readerOf } from './statements';
import { SubjectIndex } from './subject-index';

export interface Contradiction {
  /** How far the evidence passes what is needed, in log odds. */
  readonly margin: number;
  readonly upper: Statement;
  readonly lower: Statement;
  readonly above: Reading;
}

type Finder = (upper: Document) => (lower: Document) => readonly Contradiction[];

/** Within a project a rule often has a scope that goes unsaid, so a pair there counts as many. */
const PROJECT_CROWDING = 10;

const indexBy = memoize((sieve: Sieve) =>
  memoize((document: Document) => {
    const index = new SubjectIndex<Statement>();
    for (const statement of sieve(document)) index.add(readerOf(document)(statement), statement);
    return index;
  }),
);

/** Results are kept per pair of documents, so an edit to one file analyses no other again. */
function finder(upperSieve: Sieve, lowerSieve: Sieve, crowding: number): Finder {
  const find = (upperDocument: Document, lowerDocument: Document): Contradiction[] => {
    const upperCount = upperSieve(upperDocument).length;
    const statements = upperCount > 0 ? lowerSieve(lowerDocument) : [];
    const pairs = crowding * upperCount * statements.length;
    return statements.flatMap((lower) => {
      const below = readerOf(lowerDocument)(lower);
      return [...indexBy(upperSieve)(upperDocument).rivalsOf(below)].flatMap((upper) => {
        if (upperDocument === lowerDocument && !standsApart(upper, lower)) return [];
        const above = readerOf(upperDocument)(upper);
        const margin = marginOf(above, below, pairs);
        return margin > 0 ? [{ margin, upper, lower, above }] : [];
      });
    });
  };
  return memoize((upper: Document) => memoize((lower: Document) => find(upper, lower)));
}

/** A later sentence of the same paragraph, or an item nested under a rule, qualifies that rule. */
function standsApart({ block, span }: Statement, later: Statement): boolean {
  return later.span.start >= (block.item?.span.end ?? Math.max(span.end, block.span.end));
}

/** A global file speaks for every project, and a project's main file answers it in plain statements too. */
export const betweenGeneralRules: Finder = finder(prose, prose, 1);
export const againstGeneralRules: Finder = finder(prose, instructions, 1);
export const againstProjectRules: Finder = finder(firmRules, instructions, PROJECT_CROWDING);
const amongInstructions = finder(instructions, instructions, PROJECT_CROWDING);

export function withinOneFile(document: Document): readonly Contradiction[] {
  return firmRules(document).length > 0 ? amongInstructions(document)(document) : [];
}
