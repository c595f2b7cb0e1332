import { styleText } from 'node:util';
import { widthOf } from '../common/width';

type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'blue' | 'green' | 'underline';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that would steer a terminal
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g;

/** Users' text and file names stay text: escapes and direction changes are spelt out. */
export function printable(text: string): string {
  return text.replace(
    CONTROLS,
    (control) => `<U+${control.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

/** Lines up the cells of each column. */
export function alignColumns(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll('\n', ' ')));
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return rightAligned.includes(column) ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A title over indented lines; nothing if there are none. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
}

export interface Streams {
  /** Whether standard output is a terminal. */
  readonly isInteractive: boolean;
  readonly hasColour: boolean;
  out(text: string): void;
  error(text: string): void;
  /** All of standard input. */
  input(): Promise<Buffer>;
}

export class Terminal {
  constructor(readonly streams: Streams) {}

  /** Makes the text printable, so pass it before it is joined with other styled text. */
  style(style: Style | undefined, text: string): string {
    return style && this.streams.hasColour
      ? styleText(style, printable(text), { validateStream: false })
      : printable(text);
  }

  /** Lines that went through `style`, `printable` or `alignColumns`. */
  print(lines: readonly string[]): void {
    if (lines.length > 0) this.streams.out(`${lines.join('\n')}\n`);
  }

  /** Exact for a pipe or a file; made printable for a person. */
  printRaw(text: string): void {
    this.streams.out(this.streams.isInteractive ? printable(text.replaceAll('\r\n', '\n')) : text);
  }

  printJson(value: unknown): void {
    const json = JSON.stringify(value, null, this.streams.isInteractive ? 2 : undefined);
    const escaped = (control: string): string =>
      control.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    this.streams.out(`${json.replace(CONTROLS, escaped)}\n`);
  }

  warn(text: string): void {
    this.streams.error(`${printable(text)}\n`);
  }
}
