import { estimateTokenCount } from 'tokenx';

/** The product's one token count. It is an estimate, and is always shown as one. */
export function estimateTokens(text: string): number {
  return estimateTokenCount(text);
}
