// Every passage of every file comes through here, so it makes no strings or objects: only numbers, in reused lists.
import { lazy } from '../common/memo';
import { plainForms, stemHashOf } from './stems';

/** ASCII words, paths, addresses and numbers; else single characters. Valid until the next text is split. */
export interface Tokens {
  count: number;
  readonly starts: number[];
  readonly ends: number[];
  /** Of the lower-case word without its ending. */
  readonly stems: number[];
  /** A bit for each kind of character in it that is no letter, the rarest highest. 0 for a plain word and a lone sign. */
  readonly looks: number[];
}

const LETTER = 1;
export const DIGIT = 2;
const UNDERSCORE = 4;
const WORD = LETTER | DIGIT | UNDERSCORE;
const DOT = 8;
const SLASH = 16;
const AT = 32;
const HOME = 64;
const APOSTROPHE = 128;
const COLON = 256;
const HYPHEN = 512;
/** Space, and Markdown's emphasis. */
const BLANK = 1024;
const PARENTHESIS = 2048;
const PREFIX = DOT | SLASH | AT | HOME;
const JOINER = DOT | SLASH | AT | APOSTROPHE;
const MAX_PREFIX_LENGTH = 3;

/** The kind of each UTF-16 unit. Emoji count as blanks. */
const kindTable = lazy(() => {
  const kinds = new Uint16Array(2 ** 16);
  const range = (from: string, to: string, kind: number): unknown =>
    kinds.fill(kind, from.charCodeAt(0), to.charCodeAt(0) + 1);
  range('\0', ' ', BLANK);
  range('\u2000', '\u200a', BLANK);
  range('\ud800', '\udfff', BLANK);
  range('A', 'Z', LETTER);
  range('a', 'z', LETTER);
  range('0', '9', DIGIT);
  const signs = { _: UNDERSCORE, '.': DOT, '/': SLASH, '@': AT, '~$': HOME, "'’": APOSTROPHE, ':': COLON, '-': HYPHEN };
  for (const [each, kind] of Object.entries({ ...signs, '(': PARENTHESIS, '*#\u00a0\u2028\u2029\u3000\ufeff': BLANK }))
    for (const sign of each) range(sign, sign, kind);
  return kinds;
});

const tokens: Tokens = { count: 0, starts: [], ends: [], stems: [], looks: [] };

function kindAt(text: string, at: number, kinds: Uint16Array): number {
  return at < text.length ? (kinds[text.charCodeAt(at)] as number) : 0;
}

/** How many signs stand before a word, as in `~/.ssh`. 0 where no word follows. */
function prefixLengthAt(text: string, start: number, kinds: Uint16Array): number {
  let length = 1;
  while (length < MAX_PREFIX_LENGTH && kindAt(text, start + length, kinds) & PREFIX) length++;
  return kindAt(text, start + length, kinds) & WORD ? length : 0;
}

/** How many signs tie the next word to this one, as in `a.b`, `https://a` and `2026-06`. */
function jointLengthAt(text: string, at: number, kinds: Uint16Array): number {
  const kind = kindAt(text, at, kinds);
  const next = kindAt(text, at + 1, kinds);
  if (kind & JOINER) return next & WORD ? 1 : 0;
  if (kind & (COLON | HYPHEN) && next & kindAt(text, at - 1, kinds) & DIGIT) return 1;
  return kind === COLON && text.startsWith('//', at + 1) && kindAt(text, at + 3, kinds) & WORD ? 3 : 0;
}

export function tokensOf(text: string): Tokens {
  const kinds = kindTable();
  const forms = plainForms();
  const { starts, ends, stems, looks } = tokens;
  const { length } = text;
  let count = 0;
  for (let start = 0, end = 1; start < length; start = end++) {
    let look = kinds[text.charCodeAt(start)] as number;
    if (look & (BLANK | HYPHEN)) continue;
    const prefix = look & PREFIX ? prefixLengthAt(text, start, kinds) : 0;
    if (prefix > 0 || look & WORD) {
      for (end += prefix; end < length; ) {
        const kind = kinds[text.charCodeAt(end)] as number;
        const step = kind & WORD ? 1 : kind === BLANK ? 0 : jointLengthAt(text, end, kinds);
        if (step === 0) {
          if (kind !== PARENTHESIS || text[end + 1] !== ')') break;
          look |= kind;
          end += 2;
          break;
        }
        look |= kind;
        end += step;
      }
      if (look & UNDERSCORE && !(look & ~(LETTER | UNDERSCORE | APOSTROPHE))) {
        // At the edge of a word it is emphasis, as in `_never_`.
        while (start < end && text[start] === '_') start++;
        while (end > start && text[end - 1] === '_') end--;
        if (start === end) continue;
        if (text.lastIndexOf('_', end - 1) < start) look &= ~UNDERSCORE;
      }
    } else look = 0;
    starts[count] = start;
    ends[count] = end;
    stems[count] = stemHashOf(text, start, end, forms);
    looks[count++] = look & ~(LETTER | APOSTROPHE);
  }
  tokens.count = count;
  return tokens;
}
