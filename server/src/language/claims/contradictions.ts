// Finds the statements of one file that contradict those of another, or of the same file.
import { MAX_FINDINGS_PER_RULE_AND_FILE } from '../../common/limits';
import { memoize } from '../../common/memo';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { marginOf } from './judge';
import type { Reading } from './reading';
import { firmRules, instructions, notes, prose, type Sieve } from './sieves';
import { readerOf } from './statements';
import { SubjectIndex } from './subject-index';

export interface Contradiction {
  /** How far the evidence passes what is needed, in log odds. */
  readonly margin: number;
  readonly upper: Statement;
  readonly lower: Statement;
  readonly above: Reading;
}

interface Method {
  readonly upperSieve: Sieve;
  readonly lowerSieve: Sieve;
  readonly crowding: number;
}

type Finder = (upper: Document) => (lower: Document) => readonly Contradiction[];

/** Within a project a rule often has a scope that goes unsaid, so a pair there counts as many. */
const PROJECT_CROWDING = 300;
/** For two files, shared out among the lower one's statements. Real files stay far below it. */
const MAX_COMPARISONS = 10_000;

const indexBy = memoize((sieve: Sieve) =>
  memoize((document: Document) => {
    const index = new SubjectIndex<Statement>();
    for (const statement of sieve(document)) index.add(readerOf(document)(statement), statement);
    return index;
  }),
);

function contradictionsOf(
  upperDocument: Document,
  lowerDocument: Document,
  { upperSieve, lowerSieve, crowding }: Method,
): Contradiction[] {
  const upperCount = upperSieve(upperDocument).length;
  const statements = upperCount > 0 ? lowerSieve(lowerDocument) : [];
  const pairs = crowding * upperCount * statements.length;
  const rivalsEach = Math.ceil(MAX_COMPARISONS / statements.length);
  const found: Contradiction[] = [];
  for (const lower of statements) {
    const below = readerOf(lowerDocument)(lower);
    const rivals = [...indexBy(upperSieve)(upperDocument).rivalsOf(below)];
    const earlier = upperDocument === lowerDocument ? rivals.filter((upper) => standsApart(upper, lower)) : rivals;
    const weighed = earlier.slice(0, rivalsEach).map((upper) => {
      const above = readerOf(upperDocument)(upper);
      return { margin: marginOf(above, below, pairs), upper, lower, above };
    });
    const [best] = weighed.filter(({ margin }) => margin > 0).sort((a, b) => b.margin - a.margin);
    if (best && found.push(best) > MAX_FINDINGS_PER_RULE_AND_FILE) break;
  }
  return found;
}

/** Results are kept per pair of documents, so an edit to one file analyses no other again. */
function finder(upperSieve: Sieve, lowerSieve: Sieve, crowding: number): Finder {
  const method = { upperSieve, lowerSieve, crowding };
  return memoize((upper: Document) => memoize((lower: Document) => contradictionsOf(upper, lower, method)));
}

/** A later sentence of the same paragraph, or an item nested under a rule, qualifies that rule. */
function standsApart({ block, span }: Statement, later: Statement): boolean {
  return later.span.start >= (block.item?.span.end ?? Math.max(span.end, block.span.end));
}

/** A global file speaks for every project, and a project's main file answers it in plain statements too. */
export const betweenGeneralRules: Finder = finder(prose, prose, 1);
export const againstGeneralRules: Finder = finder(prose, instructions, 1);
export const againstProjectRules: Finder = finder(firmRules, instructions, PROJECT_CROWDING);
export const betweenNotes: Finder = finder(notes, notes, PROJECT_CROWDING);
const amongInstructions = finder(instructions, instructions, PROJECT_CROWDING);

export function withinOneFile(document: Document): readonly Contradiction[] {
  return firmRules(document).length > 0 ? amongInstructions(document)(document) : [];
}
