import { lastIndexAtOrBefore, overlaps, type Span } from '../common/span';
import type { Section } from '../document/blocks';
import type { Document } from '../document/document';

/** What leaves a file when a span is moved. */
export interface Passage {
  /** Whole lines, unless it is part of a paragraph. Without the heading. */
  readonly span: Span;
  readonly isInline: boolean;
  readonly section?: Section;
  /** Nothing but the heading would be left of the section. */
  readonly fillsSection: boolean;
}

/** Markers and end punctuation beside a span belong to it. */
const NO_WORDS = /^[\s.,;:!?*_。，；：！？]*$/;

/** The innermost section around an offset. */
export function sectionAt(document: Document, offset: number): Section | undefined {
  const { sections } = document.outline();
  return sections[lastIndexAtOrBefore(sections, offset, ({ span }) => span.start)];
}

export function passageOfSection(document: Document, section: Section): Passage {
  const start = document.lines().wholeLines(section.headingSpan).end;
  return { span: { start, end: section.span.end }, isInline: false, section, fillsSection: true };
}

/** Grows a span to the blocks that it fills, with their markers and all that is nested in their list items. */
export function passageAt(document: Document, span: Span): Passage {
  const blocks = document.outline().blocks.filter((block) => overlaps(block.span, span));
  const [first, last] = [blocks[0], blocks.at(-1)];
  const section = first?.section;
  if (!first || !last) return { span, isInline: true, section, fillsSection: false };
  const sentences = document.statements().filter((statement) => overlaps(statement.span, span));
  const start = Math.min(span.start, sentences[0]?.span.start ?? span.start);
  const end = Math.max(span.end, sentences.at(-1)?.span.end ?? span.end);
  const rest = document.text.slice(first.span.start, start) + document.text.slice(end, last.span.end);
  if (first === last && first.type === 'paragraph' && !NO_WORDS.test(rest)) {
    return { span: { start, end }, isInline: true, section, fillsSection: false };
  }
  const opensItem = last.item && document.lines().wholeLines(last.span).start === last.item.span.start;
  const lines = document.lines().wholeLines({ start: first.span.start, end: (opensItem ? last.item : last).span.end });
  if (!section) return { span: lines, isInline: false, fillsSection: false };
  const body = passageOfSection(document, section);
  if (first === last && first.type === 'heading') return body;
  const left = document.text.slice(body.span.start, lines.start) + document.text.slice(lines.end, section.span.end);
  const fillsSection = lines.end <= section.span.end && left.trim() === '';
  return fillsSection ? body : { span: lines, isInline: false, section, fillsSection };
}

/** Whole lines to delete, grown so that no doubled blank line is left where they were. */
export function withSpareBlankLines(document: Document, span: Span): Span {
  const { text } = document;
  const lines = document.lines();
  const isBlank = (line: number): boolean => document.slice(lines.spanOf(line)).trim() === '';
  let first = lines.lineAt(span.start);
  if (first > 0 && !isBlank(first - 1)) return span;
  let { end } = span;
  while (end < text.length && isBlank(lines.lineAt(end))) end = lines.startOf(lines.lineAt(end) + 1);
  while (end === text.length && first > 0 && isBlank(first - 1)) first--;
  return { start: lines.startOf(first), end };
}
