import { type ParseErrorCode, printParseErrorCode } from 'jsonc-parser';
import type { Message } from './message';

export const NOT_AN_OBJECT: Message = { en: 'it must hold keys and values', zh: '其内容必须是键值对' };

const MALFORMED: Message = { en: 'a string, number or comment is malformed', zh: '字符串、数字或注释的格式有误' };

const CAUSES: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, Message>>> = {
  InvalidSymbol: {
    en: 'a word lacks double quotes, or a sign is not ASCII',
    zh: '有文字缺少双引号，或使用了全角符号',
  },
  PropertyNameExpected: { en: 'a key is missing, or a comma is left over', zh: '缺少键名，或多了逗号' },
  ValueExpected: { en: 'a value is missing, or a comma is left over', zh: '缺少值，或多了逗号' },
  ColonExpected: { en: 'a colon is missing', zh: '缺少冒号' },
  CommaExpected: { en: 'a comma is missing', zh: '缺少逗号' },
  CloseBraceExpected: { en: 'a } is missing', zh: '缺少 }' },
  CloseBracketExpected: { en: 'a ] is missing', zh: '缺少 ]' },
  EndOfFileExpected: { en: 'text follows the last bracket', zh: '最后的括号之后还有内容' },
  InvalidCommentToken: { en: 'comments are not allowed', zh: '不允许有注释' },
  InvalidEscapeCharacter: { en: 'a backslash must be doubled', zh: '反斜杠必须写成两个' },
};

export function causeOfJsonError(code: ParseErrorCode): Message {
  return CAUSES[printParseErrorCode(code)] ?? MALFORMED;
}
