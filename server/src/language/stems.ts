// A word's stem is known only by its hash, and is read from the text in place.
import { lazy } from '../common/memo';
import { USUAL, VARIANTS } from './vocabulary/variants';

/** The bit that makes an ASCII letter lower case. */
const LOWER = 32;
const D = 0x64;
const E = 0x65;
const G = 0x67;
const I = 0x69;
const N = 0x6e;
const S = 0x73;
const U = 0x75;
const Y = 0x79;
const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
/** `hid` from `hiding` is `hide`, and must not meet a word of three letters, as `not` from `noted` would. */
const LOST_ITS_E = /^[^aeiou]?[aeiou][^aeiouwxy]$/i;

/** Each UTF-16 unit that has a plainer form: a capital, a curly apostrophe, a traditional character. Else 0. */
export const plainForms: () => Uint16Array = lazy(() => {
  const forms = new Uint16Array(2 ** 16);
  const [others, usual] = [`ABCDEFGHIJKLMNOPQRSTUVWXYZ’${VARIANTS}`, `abcdefghijklmnopqrstuvwxyz'${USUAL}`];
  for (let index = 0; index < others.length; index++) forms[others.charCodeAt(index)] = usual.charCodeAt(index);
  return forms;
});

const variantPattern = lazy(() => new RegExp(`[${VARIANTS}]`, 'g'));

/** For patterns that are written in simplified characters. */
export function simplified(text: string): string {
  if (!/[\u4e00-\u9fff]/.test(text)) return text;
  return text.replace(variantPattern(), (variant) =>
    String.fromCharCode(plainForms()[variant.charCodeAt(0)] as number),
  );
}

/** 1 for an English `s`, 2 for `ed` and `'s`, 3 for `ing`, else 0. */
export function endingLengthOf(text: string, start: number, end: number): number {
  const length = end - start;
  if (length < 3) return 0;
  const last = text.charCodeAt(end - 1) | LOWER;
  if (last !== S && last !== D && last !== G) return 0;
  const second = text.charCodeAt(end - 2) | LOWER;
  if (last === S && (second === APOSTROPHE || second === (CURLY_APOSTROPHE | LOWER))) return 2;
  if (last === S) return length > 3 && second !== S && second !== I && second !== U ? 1 : 0;
  const third = text.charCodeAt(end - 3) | LOWER;
  const ending = last === D ? (second === E && third !== E ? 2 : 0) : second === N && third === I ? 3 : 0;
  const isUse = length - ending === 2 && text.slice(start, start + 2).toLowerCase() === 'us';
  return length - ending >= 3 || isUse ? ending : 0;
}

/** Of a word of four letters or more: without a last one that inflection changes or doubles. "They" must not become "the", nor "toss" "ToS". */
function stemEndOf(text: string, start: number, bareEnd: number): number {
  const end = bareEnd - start > 4 && (text.charCodeAt(bareEnd - 1) | LOWER) === E ? bareEnd - 1 : bareEnd;
  const last = text.charCodeAt(end - 1) | LOWER;
  const second = text.charCodeAt(end - 2) | LOWER;
  const isWeak = last === I || (last === Y && (second !== E || end - start > 4));
  return isWeak || (last === second && last > LOWER * 3 && last !== S) ? end - 1 : end;
}

/** A single character stands for itself. Else FNV-1a, cut to thirty bits, which V8 keeps as a small integer. */
export function stemHashOf(text: string, start: number, end: number, forms: Uint16Array): number {
  if (end - start === 1) return forms[text.charCodeAt(start)] || text.charCodeAt(start);
  const endingLength = endingLengthOf(text, start, end);
  const bareEnd = end - endingLength;
  const isShortVerb = endingLength > 1 && bareEnd - start < 4 && (text.charCodeAt(end - 1) | LOWER) !== S;
  const stemEnd = bareEnd - start < 4 ? bareEnd : stemEndOf(text, start, bareEnd);
  let hash = 0x11c9dc5;
  for (let at = start; at < stemEnd; at++) {
    const unit = text.charCodeAt(at);
    hash = Math.imul(hash ^ (forms[unit] || unit), 0x1000193);
  }
  if (isShortVerb && LOST_ITS_E.test(text.slice(start, bareEnd))) hash = Math.imul(hash ^ E, 0x1000193);
  return hash & 0x3fffffff;
}
