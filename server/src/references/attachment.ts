import { getOrCompute, lazy, memoize } from '../common/memo';
import type { Message } from '../common/message';
import { extensionOf } from '../common/paths';
import type { Document } from '../document/document';
import type { LineRange } from '../document/references';
import { estimateTokens } from '../document/tokens';
import { listFolder } from './folder-listing';
import type { Place } from './place';
import { canAttach, type Resolved } from './resolve';

/** The text that one reference adds to a prompt. */
export interface Attachment {
  readonly text: string;
  /** The language tag of its fence. */
  readonly language: string;
  /** Says what was left out of it. */
  readonly note?: Message;
  tokens(): number;
}

export type Attempt = Attachment | { readonly failure: Message };

export function attachment(text: string, language = '', note?: Message): Attachment {
  return { text, language, note, tokens: lazy(() => estimateTokens(text)) };
}

const LANGUAGES: Readonly<Record<string, string>> = {
  py: 'python',
  js: 'javascript',
  ts: 'typescript',
  md: 'markdown',
  sh: 'bash',
  yml: 'yaml',
  rs: 'rust',
  rb: 'ruby',
  txt: '',
};

function languageOfFile(path: string): string {
  const extension = extensionOf(path).slice(1);
  return /^[a-z\d]{1,10}$/.test(extension) ? (LANGUAGES[extension] ?? extension) : '';
}

const excerptsOf = memoize((_document: Document) => new Map<string, Attachment>());

function attachLines(document: Document, range: LineRange | undefined): Attachment {
  return getOrCompute(excerptsOf(document), `${range?.first}-${range?.last}`, () => {
    const start = range ? document.lines().startOf(Math.max(0, range.first - 1)) : 0;
    const end = range ? document.lines().startOf(range.last) : document.text.length;
    const text = document.slice({ start, end }).replace(/\r\n?/g, '\n').replace(/\n$/, '');
    return attachment(text, languageOfFile(document.source.path));
  });
}

/** For a file or folder that may be attached; `undefined` for any other reference. */
export function attachFromDisk({ workspace, folder }: Place, reference: Resolved): Attachment | undefined {
  const { path, document, range } = reference;
  if (!path || !canAttach(reference)) return undefined;
  return document ? attachLines(document, range) : attachment(listFolder(workspace, folder, path));
}

/** The fence is longer than any run of backticks inside, so the text cannot close it. */
export function fenced(text: string, language: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
