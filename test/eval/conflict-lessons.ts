// Learns how much each cue says about a contradiction. The same pairs and vocabulary give the same weights.
import { documentFromText } from '../../server/src/document/document';
import { type Cues, clashesBetween } from '../../server/src/language/claims/clashes';
import { cuesOf } from '../../server/src/language/claims/cues';
import { mayBeRule, readerOf } from '../../server/src/language/claims/statements';
import { boost } from './boosting';

export interface Pair {
  upper: string;
  lower: string;
  conflict: boolean;
}

export function readingsOf(text: string) {
  const document = documentFromText('/CLAUDE.md', text);
  return document.statements().filter(mayBeRule).map(readerOf(document));
}

/** The cues of every way in which the two could clash. */
export function candidatesOf({ upper, lower }: Pair): Cues[] {
  return readingsOf(upper).flatMap((above) =>
    readingsOf(lower).flatMap((below) => clashesBetween(above, below).map((clash) => cuesOf(above, below, clash))),
  );
}

const FOR = /Share|Whole|[sS]hared$|Match$|^(?:upper|lower):(?:firm|only|every|freely)|^lower:permit|^lowerPermits|^same|^names$|^topicNamed|OfFocus$/;
const AGAINST = /Missing|Foreign|Product|Opening|^nothing|^otherScope|Unmet|^both|Exception|^exceptionMet|Agrees$|:(?:defer|default|customer)$|^upper(?:Scoped|Narrows|Condition|Permits|OffersMore|:soft)|^ambiguous|^onlyCommon|^inPath/;

export function fitConflicts(pairs: readonly { candidates: Cues[]; conflict: boolean }[]) {
  const lessons = pairs.map(({ candidates, conflict }) => ({ candidates, isYes: conflict }));
  return boost(lessons, (cue) => (!process.env.MONO ? 0 : AGAINST.test(cue) ? -1 : Number(FOR.test(cue))));
}
