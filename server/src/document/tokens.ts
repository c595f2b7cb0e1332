import { estimateTokenCount } from 'tokenx';
import { MAX_CHECKED_CHARACTERS } from '../common/limits';

/** The product's one token count. It is an estimate, and is always shown as one. */
export function estimateTokens(text: string): number {
  // The library holds every word of a text at once, so a huge one is reckoned from its start.
  if (text.length <= MAX_CHECKED_CHARACTERS) return estimateTokenCount(text);
  return Math.round((estimateTokenCount(text.slice(0, MAX_CHECKED_CHARACTERS)) * text.length) / MAX_CHECKED_CHARACTERS);
}
