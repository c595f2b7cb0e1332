import { eastAsianWidth } from 'get-east-asian-width';
import { sumOf } from './collections';

/** In terminal cells: a Chinese character takes two. */
export function widthOf(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  return sumOf(text, (character) => eastAsianWidth(character.codePointAt(0) as number));
}
