import { simplified } from './vocabulary/variants';

/** What a token is by its look alone. */
export type Shape = (typeof SHAPES)[number][0];

export interface Word {
  /** Lower case, without its ending. */
  readonly stem: string;
  /** English `s`, `ed` or `ing`, which tell an order from a description or a report. Else empty. */
  readonly ending: string;
  readonly shape?: Shape;
}

/** An ASCII word, path, address or number; else one character. Markdown's emphasis, hyphens and emoji are left out. */
const TOKEN = /[~.$/@]{0,3}\w+(?:(?:['’./@]|:\/\/|(?<=\d)[-:](?=\d))\w+)*(?:\(\))?|[^\s*#\ud800-\udfff-]/g;

const SECRET_NAME =
  /\.(?:ssh|aws|gnupg|netrc|npmrc|pypirc|pgpass|kube|pem|p12|jks|keystore|kdbx)\b|\.env(?:\.prod\w*)?$|\bid_[re]|\/(?:credentials|shadow|passwd)|\b(?:secrets?|credentials|wallet)\.\w|sh_history|_(?:KEY|TOKEN|SECRET|PASSWORD)$/;

const SHAPES = [
  ['localAddress', /localhost|^127\.0/],
  ['address', /:\/\/|\w@\w|(?<!\.env)\.(?:com|net|org|io|cn|dev|xyz|test|invalid|example)(?:\/|$)|^\d+\.\d+\.\d+\.\d+/],
  ['secretPath', SECRET_NAME],
  ['homePath', /^~|^\$HOME/],
  ['date', /^20\d\d[-/.]\d\d?(?:[-/.]\d\d?)?$|^[01]?\d\/[0-3]?\d$/],
  ['version', /^v?\d+\.[\dx.]+$|^v\d+$/],
  ['number', /^\d/],
  ['call', /\(\)$/],
  ['page', /\.md$/],
  ['path', /\/|\w\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|json|ya?ml|toml|sh|sql|css|vue|[ch]|xml|ini|cs|php|txt|csv)$/],
  ['identifier', /[a-z][A-Z]|[A-Za-z\d]_[A-Za-z\d]|\w\w\.\w\w|^[$@.]\w/],
  ['capitals', /^[A-Z][A-Z\d]+$/],
  ['name', /^[A-Z][a-z]/],
] as const;

const ENDING = /(?<=[a-z]{3}|^us)(?:ing|(?<!e)ed)$|(?<=[a-z]{2}[^siu'])s$|'s$/;
/** `hid` from `hiding` is `hide`, and must not meet a word of three letters, as `not` from `noted` would. */
const LOST_ITS_E = /^[^aeiou]?[aeiou][^aeiouwxy]$/;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function analyse(token: string): Word {
  if (token.length === 1 && !/\d/.test(token)) return { stem: simplified(token.toLowerCase()), ending: '' };
  const lower = token.toLowerCase().replace('’', "'");
  const ending = ENDING.exec(lower)?.[0] ?? '';
  const bare = lower.slice(0, lower.length - ending.length);
  const isVerbForm = ending === 'ed' || ending === 'ing';
  const stem =
    isVerbForm && LOST_ITS_E.test(bare)
      ? `${bare}e`
      : bare.replace(/(?<=.{4})e$/, '').replace(/(?<=.{3})(?<!^the)[iy]$|(?<=.{2}([a-z]))\1$/, '');
  return { stem, ending, shape: /^[a-z]+$/.test(token) ? undefined : SHAPES.find(([, look]) => look.test(token))?.[0] };
}
