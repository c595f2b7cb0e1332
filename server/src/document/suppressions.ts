import { memoize } from '../common/memo';
import type { Span } from '../common/span';
import type { Document } from './document';

const DIRECTIVE = /^\s*context-layers-disable-(file|line|next-line)\s/i;

export interface Suppression {
  readonly span: Span;
  readonly ruleIds: readonly string[];
  /** Absent for the whole file. */
  readonly line?: number;
}

function nextFilledLine(document: Document, offset: number): number {
  const lines = document.lines();
  const isSkipped = (line: number): boolean => {
    const text = document.slice(lines.spanOf(line)).trim();
    return (
      text === '' || (text.startsWith('<!--') && text.endsWith('-->') && DIRECTIVE.test(text.slice('<!--'.length)))
    );
  };
  let line = lines.lineAt(offset) + 1;
  for (const last = Math.min(lines.count, line + 10); line < last && isSkipped(line); ) line++;
  return line;
}

/** `<!-- context-layers-disable-next-line family/name, family/other -- reason -->` and its two kin. */
export const suppressionsOf = memoize((document: Document): readonly Suppression[] => {
  if (!/context-layers-disable/i.test(document.text)) return [];
  return document.inlines().comments.flatMap(({ content, span }) => {
    const directive = DIRECTIVE.exec(content);
    if (!directive) return [];
    const [names = ''] = content.slice(directive[0].length).split(/\s--\s/);
    const reach = directive[1]?.toLowerCase();
    const line = reach === 'line' ? document.lines().lineAt(span.start) : nextFilledLine(document, span.end);
    return [
      {
        span,
        ruleIds: names
          .toLowerCase()
          .split(/[\s,，、]+/)
          .filter(Boolean),
        line: reach === 'file' ? undefined : line,
      },
    ];
  });
});

const suppressedPlaces = memoize(
  (document: Document) =>
    new Set(suppressionsOf(document).flatMap(({ ruleIds, line = 'file' }) => ruleIds.map((id) => `${id} ${line}`))),
);

export function isSuppressed(document: Document, ruleId: string, span: Span): boolean {
  const places = suppressedPlaces(document);
  if (places.size === 0) return false;
  return places.has(`${ruleId} file`) || places.has(`${ruleId} ${document.lines().lineAt(span.start)}`);
}
