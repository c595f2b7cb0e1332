// How OpenClaw takes the middle out of a file. Its notices count against the limit, so their wording matters.
import type { Span } from '../../common/span';
import { headOf } from '../steps/parts';
import { candidatesIn, digestOf } from './digest';

export interface Cut {
  /** Head, digest and tail, as far as there are any. */
  readonly pieces: readonly string[];
  /** The same with the notices. */
  readonly marked: string;
  /** What stays of the text, in order of their starts. They may overlap. */
  readonly kept: readonly Span[];
}

const MIN_TEXT_BESIDE_FULL_NOTICE = 16;
const MAX_ROUNDS = 3;

const pointerTo = (name: string): string => `[...truncated, read ${name} for full content...]`;
const joined = (pieces: readonly string[], separator = '\n'): string => pieces.filter(Boolean).join(separator);

function tailOf(text: string, length: number): string {
  const start = text.length - length;
  return text.slice(headOf(text, start).length < start ? start + 1 : start);
}

function cutFrom(
  text: string,
  head: string,
  tail: string,
  marked: string,
  digest = { text: '', spans: [] as readonly Span[] },
): Cut {
  const kept = [
    { start: 0, end: head.length },
    ...digest.spans,
    { start: text.length - tail.length, end: text.length },
  ];
  return { pieces: [head, digest.text, tail].filter(Boolean), marked, kept: kept.sort((a, b) => a.start - b.start) };
}

/** Keeps three parts head to one part tail. */
export function cutMiddle(text: string, name: string, limit: number): Cut {
  const full = (head: number, tail: number): string =>
    `\n${pointerTo(name)}\n…(truncated ${name}: kept ${head}+${tail} chars of ${text.length})…\n`;
  const hasRoom = limit - full(0, 0).length - 2 >= MIN_TEXT_BESIDE_FULL_NOTICE;
  const separator = hasRoom ? '\n' : '';
  const notice = hasRoom ? full : (head: number, tail: number) => `[…truncated ${head}+${tail}/${text.length}]`;
  let head = 0;
  let tail = 0;
  const overhead = (): number => notice(head, tail).length + separator.length * (Math.sign(head) + Math.sign(tail));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const room = Math.max(0, limit - overhead());
    [head, tail] = [Math.floor(room * 0.75), Math.floor(room * 0.25)];
  }
  for (
    let over = head + tail + overhead() - limit;
    over > 0 && head + tail > 0;
    over = head + tail + overhead() - limit
  ) {
    if (tail > 0) tail = Math.max(0, tail - over);
    else head = Math.max(0, head - over);
  }
  const [first, last] = [headOf(text, head), tailOf(text, tail)];
  return cutFrom(text, first, last, headOf(joined([first, notice(head, tail), last], separator), limit));
}

/** Keeps 45% head and 15% tail around a digest. Room that the digest does not use is not given back. */
export function cutAroundDigest(text: string, name: string, limit: number): Cut {
  const candidates = candidatesIn(text);
  let [head, room, tail] = [Math.floor(limit * 0.45), Math.floor(limit * 0.35), Math.floor(limit * 0.15)];
  for (;;) {
    const digest = digestOf(candidates, room);
    const [first, last] = [headOf(text, head), tailOf(text, tail)];
    const marked = joined([
      first,
      pointerTo(name),
      digest.text && `[Policy digest from ${name}]\n${digest.text}`,
      digest.omitted > 0 ? `[...${digest.omitted} more policy lines omitted...]` : '',
      `…(truncated ${name}: kept ${head}+policy ${digest.text.length}+${tail} chars of ${text.length})…`,
      last,
    ]);
    const over = marked.length - limit;
    if (over <= 0 || (tail === 0 && head <= 1 && room === 0))
      return cutFrom(text, first, last, headOf(marked, limit), digest);
    if (tail > 0) tail = Math.max(0, tail - over);
    else if (head > 1) head = Math.max(1, head - over);
    else room = Math.max(0, room - over);
  }
}
