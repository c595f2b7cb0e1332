import type { Span } from '../common/span';

/** Paths are absolute. Write new text with `\n`: the file's own line ends are put in when it is applied. */
export type Change =
  | { readonly kind: 'edit'; readonly path: string; readonly span: Span; readonly text: string }
  | { readonly kind: 'create'; readonly path: string; readonly text: string }
  | { readonly kind: 'rename'; readonly path: string; readonly newPath: string }
  | { readonly kind: 'make-read-only'; readonly path: string };

export type Edit = Extract<Change, { kind: 'edit' }>;

export function withLineEndsOf(original: string, inserted: string): string {
  return inserted.replace(/\r?\n/g, /\r?\n/.exec(original)?.[0] ?? '\n');
}

/** Spans count in the original text and must not overlap. */
export function applyEdits(original: string, edits: readonly Pick<Edit, 'span' | 'text'>[]): string {
  let result = '';
  let copiedTo = 0;
  for (const { span, text } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    result += original.slice(copiedTo, span.start) + withLineEndsOf(original, text);
    copiedTo = span.end;
  }
  return result + original.slice(copiedTo);
}
