// What the network that weighs a contradiction learns from each labelled pair.
import { documentFromText } from '../../server/src/document/document';
import { candidatesOf } from '../../server/src/language/claims/candidates';
import { toleranceAmong } from '../../server/src/language/claims/judge';
import type { Reading } from '../../server/src/language/claims/reading';
import { prose } from '../../server/src/language/claims/sieves';
import { readerOf } from '../../server/src/language/claims/statements';
import { SubjectIndex } from '../../server/src/language/claims/subject-index';
import { wordingOf } from '../../server/src/language/claims/wording';
import { type Lesson, trainNetwork } from './conflict-network';
import type { Sentence } from './sentences';

export function readingsOf(text: string) {
  const document = documentFromText('/CLAUDE.md', text);
  return prose(document).map(readerOf(document));
}

function lessonOf({ upper, lower, conflict }: Sentence): Lesson {
  const index = new SubjectIndex<Reading>();
  for (const above of readingsOf(upper)) index.add(above, above);
  const meetings = readingsOf(lower)
    .flatMap((below) => index.rivalsOf(below, toleranceAmong(0)).map((above) => ({ above, below })))
    .map(({ above, below }) => ({ above, below, found: candidatesOf(above, below) }))
    .filter(({ found }) => found.length > 0);
  return {
    candidates: meetings.flatMap(({ found }) => found),
    words: [...new Set(meetings.flatMap(({ above, below }) => wordingOf(above, below)))],
    isYes: conflict,
  };
}

export function trainConflicts(pairs: readonly Sentence[]) {
  return trainNetwork(pairs.map(lessonOf));
}
