import { compareText, groupBy } from '../../server/src/common/collections';
import { VOCABULARY } from '../../server/src/language/vocabulary/index';
import { analyse, tokensOf } from '../../server/src/language/words';

/** A longer term still names the parties inside it: `from-the-user` names a human. */
const PARTIES = ['you', 'your', 'human', 'agent', 'thisText'];

/** The vocabulary in the form that language/lexicon.ts reads, so that no check has to prepare it. */
export function compileTerms(): Record<string, string> {
  const spellings = Object.entries(VOCABULARY).flatMap(([concept, terms]) =>
    terms.split(/\s+/).map((term) => {
      const stems = tokensOf(term).map((token) => analyse(token).stem);
      return { concept, stems, spaced: ` ${stems.join(' ')} ` };
    }),
  );
  const parties = spellings.filter(({ concept }) => PARTIES.includes(concept));
  const partiesIn = ({ concept, spaced }: (typeof spellings)[number]) =>
    concept === 'other' ? [] : parties.filter((party) => spaced.includes(party.spaced));
  const terms = Array.from(groupBy(spellings, ({ spaced }) => spaced).values(), (same) => ({
    stems: same[0]!.stems,
    concepts: [...new Set([...same, ...partiesIn(same[0]!)].map(({ concept }) => concept))].join(),
  }));
  const longestFirst = terms.sort((a, b) => b.stems.length - a.stems.length);
  const rows = Array.from(
    groupBy(longestFirst, ({ stems }) => stems[0]!),
    ([first, group]) => [first, group.map(({ stems, concepts }) => [concepts, ...stems.slice(1)].join(' ')).join('\n')],
  );
  return Object.fromEntries(rows.sort((a, b) => compareText(a[0]!, b[0]!)));
}
