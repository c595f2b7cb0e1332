import type { Span } from '../../common/span';
import type { Explanation, Loss } from '../agent';

/** A file's text on its way to the model, with the way back to offsets in the file. */
export interface SentText {
  /** Trimmed. */
  readonly text: string;
  readonly losses: readonly Loss[];
  /** Where an offset in `text` lies in the file. */
  offsetInFile(offset: number): number;
}

/** The three fields of a `Part` that describe its text. */
export interface PartText {
  readonly text: string;
  readonly truncated: boolean;
  readonly losses: readonly Loss[];
}

function spansBetween(removed: readonly Span[], length: number): Span[] {
  const starts = [0, ...removed.map(({ end }) => end)];
  return starts.map((start, index) => ({ start, end: removed[index]?.start ?? length }));
}

/** What is left of a file without the `removed` spans, which are in order. */
export function sentText(original: string, removed: readonly Loss[], { toLf }: { readonly toLf: boolean }): SentText {
  const kept = spansBetween(
    removed.map(({ span }) => span),
    original.length,
  );
  const pieces = kept.map(({ start, end }) => original.slice(start, end));
  const padded = (toLf ? pieces.map((piece) => piece.replace(/\r\n?/g, '\n')) : pieces).join('');
  const offsetInFile = (offset: number): number => {
    let remaining = offset + padded.length - padded.trimStart().length;
    for (const { start, end } of kept) {
      for (let at = start; at < end; at++) {
        if (remaining-- === 0) return at;
        if (toLf && at + 1 < end && original.startsWith('\r\n', at)) at++;
      }
    }
    return original.length;
  };
  return { text: padded.trim(), losses: removed, offsetInFile };
}

export function whole({ text, losses }: SentText): PartText {
  return { text, losses, truncated: false };
}

/** Takes `lost`, a span of the sent text, out of it. The pieces on either side are joined by a blank line. */
export function cutOut(sent: SentText, lost: Span, explanation: Explanation): PartText {
  const { text } = sent;
  const lostText = text.slice(lost.start, lost.end);
  // White space is left out of the span, so that it starts on the first line that loses anything.
  const padding = lostText.trim() === '' ? 0 : lostText.length - lostText.trimStart().length;
  const span = { start: sent.offsetInFile(lost.start + padding), end: sent.offsetInFile(lost.end - 1) + 1 };
  return {
    text: [text.slice(0, lost.start), text.slice(lost.end)].filter(Boolean).join('\n\n'),
    truncated: true,
    losses: [
      ...sent.losses.filter((loss) => loss.span.end <= span.start),
      { ...explanation, span, cause: 'cut' },
      ...sent.losses.filter((loss) => loss.span.start >= span.end),
    ],
  };
}

/** How much of `text` stays when it is cut at the last line break within `limit`, or at `limit` if there is none. */
export function lengthToLastLine(text: string, limit: number): number {
  if (text.length <= limit) return text.length;
  const lineBreak = text.lastIndexOf('\n', limit);
  return lineBreak > 0 ? lineBreak : limit;
}
