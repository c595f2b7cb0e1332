/** What a token is by its look alone. */
export type Shape = (typeof SHAPES)[number][0] | 'capitals' | 'name';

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
] as const;

/** `look` is 0 for a token of letters alone, which most are. */
export function shapeOf(token: string, look: number): Shape | undefined {
  if (look === 0 && (token.length === 1 || !/[A-Z]|localhost/.test(token))) return undefined;
  if (look === 0 && /^[A-Z][a-z]+$/.test(token)) return 'name';
  const shape = SHAPES.find(([, pattern]) => pattern.test(token))?.[0];
  return shape ?? (/^[A-Z][A-Z\d]+$/.test(token) ? 'capitals' : /^[A-Z][a-z]/.test(token) ? 'name' : undefined);
}
