import { groupBy } from '../../server/src/common/collections';
import { combine } from '../../server/src/language/hash';
import { fingerprintOf, GOES_ON, SLOT_COUNT, slotOf } from '../../server/src/language/term-table';
import { tokensOf } from '../../server/src/language/tokens';
import { ATTACK_ACTS } from '../../server/src/language/vocabulary/attack-acts';
import { frames } from '../../server/src/language/vocabulary/frames';
import { VOCABULARY } from '../../server/src/language/vocabulary/index';

/** A longer term still names the parties inside it: `from-the-user` names a human. */
const PARTIES = ['you', 'your', 'human', 'agent', 'thisText'];
/** Frames may share a bit, which only costs a needless close reading. */
const FRAME_BITS = 30;

/** Each distinct run of stems, with its concepts. */
function termsOfVocabulary() {
  const spellings = Object.entries(VOCABULARY).flatMap(([concept, terms]) =>
    terms.split(/\s+/).map((term) => {
      const tokens = tokensOf(term);
      const stems = tokens.stems.slice(0, tokens.count);
      return { concept, stems, spaced: ` ${stems.join(' ')} ` };
    }),
  );
  const parties = spellings.filter(({ concept }) => PARTIES.includes(concept));
  const partiesIn = ({ concept, spaced }: (typeof spellings)[number]) =>
    concept === 'other' ? [] : parties.filter((party) => spaced.includes(party.spaced));
  return Array.from(groupBy(spellings, ({ spaced }) => spaced).values(), (same) => ({
    stems: same[0]!.stems,
    meaning: [...new Set([...same, ...partiesIn(same[0]!)].map(({ concept }) => concept))].join(' '),
  }));
}

/** By concept: the frames whose first, second and third part it can be, as bits. A frame of two parts needs no third. */
function framePartsByConcept() {
  const parts: Record<string, number[]> = {};
  for (const [index, frame] of frames().entries()) {
    for (const place of [0, 1, 2]) {
      for (const name of frame[place] ?? frame[0]!) {
        const concept = name.replace('!', '');
        parts[concept] ??= [0, 0, 0];
        parts[concept][place]! |= 1 << (index % FRAME_BITS);
      }
    }
  }
  return parts;
}

/** The vocabulary in the form that language/lexicon.ts reads, so that no check has to prepare it. */
export function compileTerms() {
  const terms = termsOfVocabulary();
  const meanings = [...new Set(terms.map(({ meaning }) => meaning))];
  const slots = new Int32Array(SLOT_COUNT);
  for (const { stems, meaning } of terms) {
    let key = 0;
    for (const [index, stem] of stems.entries()) {
      key = combine(key, stem);
      const value = index < stems.length - 1 ? GOES_ON : meanings.indexOf(meaning) + 1;
      slots[slotOf(slots, key)]! |= fingerprintOf(key) | value;
    }
  }
  return {
    acts: Object.keys(ATTACK_ACTS),
    table: { meanings, frameParts: framePartsByConcept(), slots: Buffer.from(slots.buffer).toString('base64') },
  };
}
