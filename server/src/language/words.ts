import { senseOf, type Term, termAt } from './lexicon';
import { type Shape, shapeOf } from './shapes';
import { endingLengthOf } from './stems';
import { tokensOf } from './tokens';

export interface Word {
  readonly token: string;
  /** Of the stem; of the shape where the spelling is an accident, as in a number or a path. */
  readonly hash: number;
  /** Of an English `s`, `ed` or `ing`, which tell an order from a description or a report. Else 0. */
  readonly endingLength: number;
  readonly shape?: Shape;
  /** The longest term that starts with this word. */
  readonly term?: Term;
}

export function wordsOf(text: string): Word[] {
  const tokens = tokensOf(text);
  const words: Word[] = [];
  for (let at = 0; at < tokens.count; at++) {
    const start = tokens.starts[at] as number;
    const end = tokens.ends[at] as number;
    const token = text.slice(start, end);
    const shape = shapeOf(token, tokens.looks[at] as number);
    const isSpelt = !shape || shape === 'name' || shape === 'capitals';
    const hash = isSpelt ? (tokens.stems[at] as number) : senseOf(shape).hash;
    words.push({ token, hash, endingLength: endingLengthOf(text, start, end), shape, term: termAt(tokens, at) });
  }
  return words;
}
