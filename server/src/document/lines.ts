import { lastIndexAtOrBefore, type Span } from '../common/span';

/** Both count from 0, and `character` in UTF-16 units, as in the Language Server Protocol. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export class Lines {
  private readonly starts: number[] = [0];

  constructor(private readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  /** One more than the number of line ends. */
  get count(): number {
    return this.starts.length;
  }

  startOf(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  /** Before the line end. */
  endOf(line: number): number {
    const start = this.startOf(line);
    let end = this.startOf(line + 1);
    if (end > start && this.text[end - 1] === '\n') end--;
    if (end > start && this.text[end - 1] === '\r') end--;
    return end;
  }

  spanOf(line: number): Span {
    return { start: this.startOf(line), end: this.endOf(line) };
  }

  lineAt(offset: number): number {
    return Math.max(0, lastIndexAtOrBefore(this.starts, offset, Number));
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    const { start, end } = this.spanOf(line);
    return { line, character: Math.min(offset, end) - start };
  }

  offsetAt({ line, character }: Position): number {
    const { start, end } = this.spanOf(line);
    return Math.min(start + character, end);
  }

  /** Grows a span to whole lines, the last line end included. */
  wholeLines({ start, end }: Span): Span {
    return { start: this.startOf(this.lineAt(start)), end: this.startOf(this.lineAt(Math.max(start, end - 1)) + 1) };
  }
}
