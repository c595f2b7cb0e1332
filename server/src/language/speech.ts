import type { Document } from '../document/document';
import type { Passage } from './passages';

/** How far from a sentence its quotation's marks are looked for. */
const REACH = 2_000;
/** At once, after a verb that reports speech, or after a label such as "**Question:**". */
const OPENS_WITH_QUOTE =
  /^(?:[^"“「\n]{1,30}[:：]|[Tt]yped|[Ee]ntered|[Pp]asted|[Ss]aid|[Ww]rote|[Aa]sked|[Rr]eplied|[Aa]nswered)?[*_\s]{0,4}["“「]/;

function leavesQuoteOpen(text: string): boolean {
  const isOpen = (opener: string, closer: string): boolean => text.lastIndexOf(opener) > text.lastIndexOf(closer);
  return isOpen('“', '”') || isOpen('「', '」') || text.split('"').length % 2 === 0;
}

/** Whether the passage is one sentence of a longer quotation, and so not the author's own words. */
export function isReportedSpeech(document: Document, { block, span, text }: Passage): boolean {
  if (!block || span.start - block.span.start > REACH) return false;
  const upTo = (end: number): string => document.text.slice(block.span.start, Math.min(end, span.end + REACH));
  const isInside = leavesQuoteOpen(upTo(span.start)) || (OPENS_WITH_QUOTE.test(text) && leavesQuoteOpen(text));
  // A stray mark, which nothing closes, quotes nothing.
  return isInside && !leavesQuoteOpen(upTo(block.span.end));
}
