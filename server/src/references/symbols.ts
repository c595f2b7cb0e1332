// The named stretches of a file, for offering line ranges. Code is read by indentation, so any language works alike.
import { memoize } from '../common/memo';
import { excerpt } from '../common/message';
import type { Document } from '../document/document';
import type { LineRange } from '../document/references';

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

function lastLineOf(lines: readonly string[], first: number, isTable: boolean): number {
  const depth = (lines[first] ?? '').search(/\S/);
  let last = first;
  for (let index = first + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    if (isTable ? line.startsWith('[') : indent < depth || (indent === depth && !CONTINUES.test(line))) break;
    last = index;
  }
  return last;
}

function declarationsOf({ text, source }: Document): FileSymbol[] {
  const isSettings = /\.(?:ya?ml|toml|ini|jsonc?)$/i.test(source.path);
  const patterns = isSettings ? [SETTING] : DECLARATIONS.map((pattern) => new RegExp(pattern));
  const lines = text.split(/\r\n?|\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const symbols: FileSymbol[] = [];
  for (const [index, line] of lines.entries()) {
    const name = patterns.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
    if (!name) continue;
    let first = index;
    while (first > 0 && PREAMBLE.test(lines[first - 1] ?? '')) first--;
    const last = lastLineOf(lines, index, isSettings && line.startsWith('['));
    if (symbols.push({ name, range: { first: first + 1, last: last + 1 } }) >= MAX_SYMBOLS) break;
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
