// The named stretches of a file, for offering line ranges. Code is read by indentation, so any language works alike.
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import type { Document } from '../../document/document';
import type { LineRange } from '../../document/references';

export interface FileSymbol {
  readonly name: string;
  readonly range: LineRange;
}

const MAX_SYMBOLS = 500;
const MAX_LINE_LENGTH = 300;

const MODIFIERS = String.raw`(?:(?:export|default|declare|public|private|protected|internal|static|abstract|final|async|override|open|data|sealed|unsafe|pub(?:\(\w+\))?) )*`;
const NAME = String.raw`([A-Za-z_$\u00c0-\uffff][\w$\u00c0-\uffff]*)`;
const DECLARATIONS = [
  String.raw`^\s*${MODIFIERS}(?:function\*?|def|fn|fun|func(?: \([^)]*\))?|class|interface|struct|enum|trait|impl|module|namespace|object) (?:self\.)?${NAME}`,
  `^${MODIFIERS}(?:const|let|var|val|type|static) ${NAME}`,
  // A method or a C-like function: a name, its parameters, and the brace that opens its body.
  String.raw`^\s*(?!(?:if|for|while|switch|catch|else|return|with|match|await|new)\b)(?:[\w<>\[\],*&:]+ ){0,5}[*&]?${NAME}(?:<[^(]*>)?\([^'"\x60]*\)(?:(?::| throws| const)[^=;(]*)? \{\s*$`,
];
/** A top-level key or table of a settings file. */
const SETTING = /^(?:\[+|"| {2}")?([\w.-]+)(?:\]+\s*$|"?:(?:\s|$))/;
const CONTINUES = /^\s*(?:[)\]{}]|end\b|where\b)/;
const PREAMBLE = /^\s*(?:@\w|#\[|\/\/|\/\*\*|\*|# )/;

/** A line that is not blank. */
interface Line {
  readonly number: number;
  readonly text: string;
  readonly indent: number;
}

function filledLines(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const indent = line.search(/\S/);
    return indent < 0 ? [] : [{ number: index + 1, text: line.slice(0, MAX_LINE_LENGTH), indent }];
  });
}

function rangeAround(lines: readonly Line[], index: number, isTable: boolean): LineRange {
  const head = lines[index] as Line;
  const isPart = ({ text, indent }: Line): boolean =>
    isTable ? !text.startsWith('[') : indent > head.indent || (indent === head.indent && CONTINUES.test(text));
  let last = index;
  while (last + 1 < lines.length && isPart(lines[last + 1] as Line)) last++;
  let first = head.number;
  for (let above = index - 1; lines[above]?.number === first - 1 && PREAMBLE.test(lines[above]?.text ?? ''); above--)
    first--;
  return { first, last: (lines[last] as Line).number };
}

function declarationsOf({ text, source }: Document): FileSymbol[] {
  const isSettings = /\.(?:ya?ml|toml|ini|jsonc?)$/i.test(source.path);
  const patterns = isSettings ? [SETTING] : DECLARATIONS.map((pattern) => new RegExp(pattern));
  const lines = filledLines(text);
  const symbols: FileSymbol[] = [];
  for (const [index, { text: line }] of lines.entries()) {
    const name = patterns.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    if (name) symbols.push({ name, range: rangeAround(lines, index, isSettings && line.startsWith('[')) });
    if (symbols.length >= MAX_SYMBOLS) break;
  }
  return symbols;
}

function headingsOf(document: Document): FileSymbol[] {
  const lines = document.lines();
  const sections = document.outline().sections.slice(0, MAX_SYMBOLS);
  return sections.map(({ title, level, span }) => {
    const end = span.start + document.slice(span).trimEnd().length;
    return {
      name: `${'#'.repeat(level)} ${excerpt(title)}`,
      range: { first: lines.lineAt(span.start) + 1, last: lines.lineAt(end) + 1 },
    };
  });
}

/** In the file's order. A declaration takes in the comments and decorators just above it. */
export const symbolsOf = memoize((document: Document): readonly FileSymbol[] => {
  if (document.isTooLarge) return [];
  return /\.(?:md[cx]?|markdown)$/i.test(document.source.path) ? headingsOf(document) : declarationsOf(document);
});
