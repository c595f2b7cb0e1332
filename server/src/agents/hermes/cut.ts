import { sumOf } from '../../common/collections';
import { numberAt } from '../../document/settings-files';
import { countCharacters, offsetAfter } from './characters';
import type { Home } from './home';

/** A stretch of the prompt. */
export interface Piece {
  readonly text: string;
  /** The file in whose section it stands. */
  readonly path: string;
  /** Where it starts in that file's text. Absent for headings and notices. */
  readonly start?: number;
}

const HEAD_SHARE = 0.7;
const TAIL_SHARE = 0.2;
const MIN_CAP = 20_000;
const MAX_CAP = 500_000;
const MAX_HEADINGS = 15;

/** The characters allowed for the files loaded at start. */
export function capOf({ config }: Home, window = numberAt(config, 'model', 'context_length')): number {
  const pinned = Math.trunc(numberAt(config, 'context_file_max_chars') ?? 0);
  return pinned > 0 ? pinned : Math.min(Math.max(Math.trunc((window ?? 0) * 4 * 0.06), MIN_CAP), MAX_CAP);
}

export function keptOf(cap: number): { readonly head: number; readonly tail: number } {
  return { head: Math.trunc(cap * HEAD_SHARE), tail: Math.trunc(cap * TAIL_SHARE) };
}

function headingsBetween(text: string, start: number, end: number): string[] {
  const headings: string[] = [];
  let isFenced = false;
  for (const { 1: fence, 2: title = '', index } of text.matchAll(/^[ \t]*(?:(```|~~~)|#{1,6} (\S.*))/gm)) {
    if (fence) isFenced = !isFenced;
    else if (!isFenced && start <= index && index < end) headings.push(title.trim());
  }
  return headings.length > MAX_HEADINGS ? [...headings.slice(0, MAX_HEADINGS), '...'] : headings;
}

function slicePieces(pieces: readonly Piece[], from: number, to: number): Piece[] {
  let offset = 0;
  return pieces.flatMap(({ text, path, start }) => {
    const skipped = Math.max(0, from - offset);
    const kept = text.slice(skipped, Math.max(0, to - offset));
    offset += text.length;
    return kept === '' ? [] : { text: kept, path, start: start === undefined ? undefined : start + skipped };
  });
}

/** Gives the same list back if it fits. The notice counts towards a second cut, so its length has to be Hermes'. */
export function cutMiddle(pieces: readonly Piece[], cap: number, name: string, readPath: string): readonly Piece[] {
  if (sumOf(pieces, ({ text }) => text.length) <= cap) return pieces;
  const whole = pieces.map(({ text }) => text).join('');
  const length = countCharacters(whole);
  if (length <= cap) return pieces;
  const { head, tail } = keptOf(cap);
  const [from, to] = [offsetAfter(whole, head), offsetAfter(whole, length - tail)];
  const headings = headingsBetween(whole, from, to);
  const lost = headings.length > 0 ? ` Omitted sections: ${headings.join('; ')}.` : '';
  const text =
    `\n\n[...truncated ${name}: kept ${head}+${tail} of ${length} chars. The middle is omitted.${lost} ` +
    `If you need the full instructions, read the complete file with the read_file tool: ${readPath}]\n\n`;
  const before = slicePieces(pieces, 0, from);
  const path = (before.findLast(({ start }) => start !== undefined) ?? (pieces[0] as Piece)).path;
  return [...before, { text, path }, ...slicePieces(pieces, to, whole.length)];
}
