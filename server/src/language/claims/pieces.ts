// Cuts a sentence into English words, Chinese characters, numbers and signs.
import type { Span } from '../../common/span';
import { isChinese, isPhrase } from './senses';

export interface Piece extends Span {
  /** In lower case. */
  readonly text: string;
  /** Written as a name is: as code, with a capital inside the sentence, or in Latin letters among Chinese. */
  readonly isName: boolean;
  /** The code span that it lies in, without the backticks. */
  readonly code?: string;
}

const PIECE =
  /https?:\/\/[^\s`)]*|[A-Za-z][A-Za-z0-9]*(?:['’][A-Za-z]{1,2}|\+\+|#)?|\dxx\b|\d+(?:,\d{3})*(?:\.\d+)*|[\u3400-\u9fff]|`+|\]\([^)]*\)|[,;:](?![\w/])|[，；：—–()（）、%≤≥]|[<>]=?(?= ?\d)|(?<=[ `])\*(?=[ `])| - |(?<=\d)\+|(?<=\d)[-~](?=\d)/g;
const PAUSES = new Set([...',;:，；：—–()（）', ' - ']);
const WORDS_OF_IDENTIFIER = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** An operator or the like, which is spoken of as one word. */
const SIGNS = /^[!-/:-@[-^{-~][ !-/:-@[-^{-~]{0,3}$/;
const FLAG_WITH_AMOUNT = /^([a-z]+)(\d+)([a-z]*)$/;
const GO_AS_VERB = /Go (?:to|ahead|straight|directly|with|for|through|back|on|over|in|into|out|easy|no)\b/;
const UNDONE = /^un(?!der|i)...+ed$/;

export const isPause = (text: string): boolean => PAUSES.has(text);

/** `useEffect` is two words, and so are "unsigned" and `-j8`. */
function wordsIn(written: string, text: string, code: string | undefined): readonly string[] {
  const amount = code?.includes(`-${written}`) && FLAG_WITH_AMOUNT.exec(text);
  if (amount) return amount.slice(1).filter(Boolean);
  const isCompound = text !== written && /[a-z][A-Z]/.test(written);
  if (!(isCompound || (text[0] === 'u' && UNDONE.test(text))) || isPhrase(text)) return [text];
  return isCompound
    ? (written.match(WORDS_OF_IDENTIFIER) ?? []).map((word) => word.toLowerCase())
    : ['un', text.slice(2)];
}

export function piecesOf(sentence: string, isAmongChinese: boolean): Piece[] {
  const pieces: Piece[] = [];
  let code: string | undefined;
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(sentence); match; match = PIECE.exec(sentence)) {
    const { 0: written, index } = match;
    if (code === undefined && isChinese(written)) {
      pieces.push({ text: written, start: index, end: index + 1, isName: false, code });
      continue;
    }
    if (written[0] === '`') {
      const end = code === undefined ? sentence.indexOf(written, index + written.length) : -1;
      const start = index + written.length;
      code = end < 0 ? undefined : sentence.slice(start, end);
      if (code && SIGNS.test(code)) pieces.push({ text: code.replaceAll(' ', ''), start, end, isName: true, code });
    }
    if (written[0] === '`' || written[0] === ']' || written.includes('://')) continue;
    if (code !== undefined && (isPause(written) || SIGNS.test(code))) continue;
    const lower = written.toLowerCase().replace('’', "'");
    const isCapital = pieces.length > 0 ? lower !== written : lower.slice(1) !== written.slice(1);
    const isName =
      code !== undefined ||
      isCapital ||
      (written === 'Go' && !GO_AS_VERB.test(sentence)) ||
      (isAmongChinese && !isChinese(lower));
    const words = wordsIn(written, lower, code);
    for (let at = 0, start = index; at < words.length; at++) {
      const text = words[at] as string;
      pieces.push({ text, start, end: start + text.length, isName, code });
      start += text.length;
    }
  }
  return pieces;
}
