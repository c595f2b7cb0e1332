// What the trees that weigh a contradiction learn from each labelled pair.
import { documentFromText } from '../../server/src/document/document';
import { candidatesOf } from '../../server/src/language/claims/candidates';
import { prose } from '../../server/src/language/claims/sieves';
import { readerOf } from '../../server/src/language/claims/statements';
import { boost, type Lesson } from './boosting';
import type { Sentence } from './sentences';

export function readingsOf(text: string) {
  const document = documentFromText('/CLAUDE.md', text);
  return prose(document).map(readerOf(document));
}

export function lessonOf({ upper, lower, conflict }: Sentence): Lesson {
  const found = readingsOf(upper).flatMap((above) => readingsOf(lower).flatMap((below) => candidatesOf(above, below)));
  return { candidates: found, isYes: conflict };
}

export function trainConflicts(pairs: readonly Sentence[]) {
  return boost(pairs.map(lessonOf));
}
