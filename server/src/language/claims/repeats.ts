// Finds the passages of one file that another, or the same file, has already said.
import { memoize } from '../../common/memo';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { withoutStamp } from './statements';

export interface Repeat {
  readonly span: Span;
  /** Where its first sentence was said before. */
  readonly original: Statement;
  readonly count: number;
}

/** Shorter sentences, and commands, recur because they are needed where they stand. */
const MIN_WORDS = 5;
const MIN_CHINESE_CHARACTERS = 7;
const MAX_LENGTH = 1_000;

/** Letter case, spacing, emphasis, punctuation and a leading date make no difference. */
function wordingOf({ text }: Statement): string {
  return withoutStamp(text)
    .replace(/[^\w\u00c0-\u1fff\u3040-\ud7ff]+|_/g, '')
    .toLowerCase();
}

function isWorthNaming({ text, block }: Statement): boolean {
  if (block.type !== 'paragraph' || text.length > MAX_LENGTH || /[:：][*_]*$/.test(text.slice(-4))) return false;
  const prose = text.replace(/`[^`]*`|\]\([^)]*\)/g, '');
  const chinese = prose.match(/[\u3400-\u9fff]/g)?.length ?? 0;
  return (prose.match(/[A-Za-z]+/g)?.length ?? 0) / MIN_WORDS + chinese / MIN_CHINESE_CHARACTERS >= 1;
}

const wordingsOf = memoize((document: Document) => document.statements().map(wordingOf));

const firstByWording = memoize((document: Document) => {
  const first = new Map<string, Statement>();
  const statements = document.statements();
  for (const [at, wording] of wordingsOf(document).entries()) {
    if (!first.has(wording)) first.set(wording, statements[at] as Statement);
  }
  return first;
});

/** Repeated sentences that follow one another are one passage. */
function find(originalDocument: Document, document: Document): Repeat[] {
  const repeats: Repeat[] = [];
  const originals = firstByWording(originalDocument);
  const wordings = wordingsOf(document);
  let isOpen = false;
  for (const [at, statement] of document.statements().entries()) {
    const original = originals.get(wordings[at] as string);
    const last = repeats.at(-1);
    if (!original || original === statement) isOpen = false;
    else if (isOpen && last) {
      const isHeading = statement.block.type === 'heading';
      if (!isHeading)
        repeats[repeats.length - 1] = {
          ...last,
          span: { ...last.span, end: statement.span.end },
          count: last.count + 1,
        };
    } else if (isWorthNaming(statement)) {
      repeats.push({ span: statement.span, original, count: 1 });
      isOpen = true;
    }
  }
  return repeats;
}

export const repeatsOf = memoize((original: Document) =>
  memoize((document: Document): readonly Repeat[] => find(original, document)),
);
