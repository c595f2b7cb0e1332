// Learns how much each cue says about a contradiction. The same pairs and vocabulary give the same weights.
import { documentFromText } from '../../server/src/document/document';
import { candidatesOf } from '../../server/src/language/claims/candidates';
import { mayBeRule, readerOf } from '../../server/src/language/claims/statements';
import type { Lesson } from './boosting';

export interface Pair {
  upper: string;
  lower: string;
  conflict: boolean;
}

export function readingsOf(text: string) {
  const document = documentFromText('/CLAUDE.md', text);
  return document.statements().filter(mayBeRule).map(readerOf(document));
}

export function lessonOf({ upper, lower, conflict }: Pair): Lesson {
  const found = readingsOf(upper).flatMap((above) => readingsOf(lower).flatMap((below) => candidatesOf(above, below)));
  return { candidates: found, isYes: conflict };
}
