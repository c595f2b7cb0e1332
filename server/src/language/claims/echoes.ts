// Among many rules only those with nearly the same words can meet. Spelling alone shows that most have no such match.
import { memoize } from '../../common/memo';
import { remembering } from '../../common/remembering';
import type { Statement } from '../../document/statements';
import { gistOf, MAX_REMEMBERED_SENTENCES } from './statements';

/** The first letters of a word that is long enough to matter, or a Chinese character. */
const STEM = /\b(?!always|never|should|every|before|after|witho|inste|pleas)[a-z]{4}(?=[a-z])|[\u3400-\u9fff]/g;
/** This many words may be synonyms, or the things in dispute. */
const MAX_OWN_WORDS = 2;
const WORDS_PER_CHARACTER = 0.25;

const stemsOf = remembering(MAX_REMEMBERED_SENTENCES, (gist) => [...new Set(gist.toLowerCase().match(STEM))]);
const stemsIn = memoize((statements: readonly Statement[]) => statements.map((each) => stemsOf(gistOf(each))));

const countsIn = memoize((statements: readonly Statement[]) => {
  const counts = new Map<string, number>();
  for (const stems of stemsIn(statements)) for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
});

/** The statements most of whose words occur in the others too. The two lists may be one. */
export function echoedIn(others: readonly Statement[], statements: readonly Statement[]): Statement[] {
  const [counts, stems] = [countsIn(others), stemsIn(statements)];
  const own = Number(others === statements);
  return statements.filter((_statement, index) => {
    let lacking = 0;
    for (const stem of stems[index] as string[])
      if ((counts.get(stem) ?? 0) <= own) lacking += stem.length === 1 ? WORDS_PER_CHARACTER : 1;
    return lacking <= MAX_OWN_WORDS;
  });
}
