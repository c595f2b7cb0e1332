// Puts a sentence in words that the vocabulary knows.
import { CASINGS, NOTATIONS, REWORDINGS } from './vocabulary/notations';

const CODE_SPAN = /`([^`]+)`/g;
const GIVES_A_NAME = /\b(?:like|name[ds]?|e\.g)\b|如|写成|命名|形式|叫/i;
const BARE_FOLDER = /(?<![\w`/.~*<>@-])(?:[\w.-]+\/)+(?![\w`*<{.])/g;

function spelledOut(span: string, code: string, isExample: boolean): string {
  const name = code.replace(/\.\w{1,4}$/, '');
  const casing = isExample ? CASINGS.find(([look]) => look.test(name)) : undefined;
  if (casing) return ` ${casing[1]} `;
  const shown = NOTATIONS.find(([look]) => look.test(code));
  if (!shown) return span;
  // A path still says where. In other code the words are only those of an example.
  return `${/^[~/]/.test(code) ? span : ''} ${shown[1]} `;
}

export function inPlainWords(sentence: string): string {
  let text = sentence;
  for (const [hint, turn, plainer] of REWORDINGS) if (text.includes(hint)) text = text.replace(turn, plainer);
  if (!text.includes('`')) return text.includes('/') ? text.replace(BARE_FOLDER, '`$&`') : text;
  const isExample = GIVES_A_NAME.test(text);
  return text.replace(CODE_SPAN, (span, code: string) => spelledOut(span, code, isExample));
}
