import { lazy } from '../../common/memo';
import { excerpt, listOf, type Message } from '../../common/message';
import { nameOf, parentOf, relativePath } from '../../common/paths';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';
import { MAX_COMMITS, type Reference, type ReferenceKind, spell } from '../../document/references';
import { hermesReadingOf, JOINS_AT_SIGN } from '../../document/references-meant';
import type { ContextFile } from '../../layers/context-file';
import type { Project } from '../../layers/project';
import { activeHermes, gluesToPath, importersOf, spellImport } from '../dialects';
import { isInCode } from '../in-file';
import { type Place, placeOf } from '../place';
import { resolveAll } from '../resolve';
import { kindDescriptions } from './kinds';
import { type FoundPath, type PathQuery, searchPaths } from './path-search';
import { symbolsOf } from './symbols';

export interface CompletionQuery {
  readonly project: Project;
  readonly path: string;
  /** Absent for ordinary Markdown. */
  readonly file?: ContextFile;
  readonly document: Document;
  readonly offset: number;
  /** Files that the user opened, the latest first. */
  readonly recent: readonly string[];
}

export interface Suggestion {
  readonly type: 'kind' | 'file' | 'folder' | 'symbol' | 'commit';
  readonly label: string;
  readonly detail?: Message;
  /** Replaces the span. */
  readonly text: string;
  /** Accepting it leads to more suggestions. */
  readonly continues?: boolean;
  /** An agent's own `@path`, not one of the six kinds. */
  readonly isImport?: boolean;
  /** A reference to preview, in our own syntax. */
  readonly preview?: string;
}

export interface Completions {
  /** From the `@` to the cursor, and the closing quote that an editor may have put after it. */
  readonly span: Span;
  /** Best first. */
  readonly suggestions: readonly Suggestion[];
}

interface Typing extends CompletionQuery {
  readonly place: Place;
  /** Spells a reference so that Hermes too reads it, with the text around it. */
  write(reference: Omit<Reference, 'span'>): string;
}

const MAX_PATHS = 50;
/** Few enough that the kinds below them stay in sight. */
const MAX_IMPORTS_BEFORE_KINDS = 5;
const MAX_TYPED_LENGTH = 400;

const typedPattern = lazy(() => {
  const bare = String.raw`(?:\\ |[^\s"'\x60，。、；！？＠@]|(?<=[\w/:])@)*`;
  const value = `(?:(?<quote>["'\`])(?:(?!\\k<quote>).)*\\k<quote>?)?${bare}`;
  return new RegExp(
    `(?<!${JOINS_AT_SIGN})[@＠](?:(?<kind>file|folder|git|url)[:：](?<value>${value})|(?<word>${bare}))$`,
    'i',
  );
});

const plain = (text: string): Message => ({ en: text, zh: text });

function search(
  typing: Typing,
  place: Place,
  query: Pick<PathQuery, 'text' | 'foldersOnly' | 'isImport' | 'limit'>,
): FoundPath[] {
  const text = query.text.replaceAll('\\ ', ' ').replaceAll('\\', '/');
  return searchPaths(place, { ...query, text, from: typing.path, recent: typing.recent });
}

function suggestPaths(typing: Typing, kind: 'file' | 'folder', text: string): Suggestion[] {
  return search(typing, typing.place, { text, foldersOnly: kind === 'folder', limit: MAX_PATHS }).map(
    ({ path, isFolder }) => {
      const target = relativePath(typing.place.folder, path) + (isFolder ? '/' : '');
      const type = isFolder ? 'folder' : 'file';
      return {
        type,
        label: target,
        text: typing.write({ kind, target }),
        continues: isFolder,
        preview: spell({ kind: type, target }),
      };
    },
  );
}

function suggestImports(typing: Typing, text: string, limit: number, agentNames: Message): Suggestion[] {
  const { workspace } = typing.place;
  const detail = { en: `import for ${agentNames.en}`, zh: `${agentNames.zh} 的导入` };
  return search(typing, { workspace, folder: parentOf(typing.path) }, { text, isImport: true, limit }).map(
    ({ path, isFolder }) => {
      const label = spellImport(workspace, typing.path, path) + (isFolder ? '/' : '');
      const type = isFolder ? 'folder' : 'file';
      return {
        type,
        label,
        detail,
        text: label,
        isImport: true,
        continues: isFolder,
        preview: spell({ kind: type, target: path }),
      };
    },
  );
}

function suggestRanges(typing: Typing, target: string, query: string): Suggestion[] | undefined {
  const document = resolveAll(typing.place, spell({ kind: 'file', target }))[0]?.document;
  if (!document) return undefined;
  const wanted = query.toLowerCase();
  return symbolsOf(document).flatMap(({ name, range }): Suggestion[] => {
    const lines = `${range.first}-${range.last}`;
    if (!(/^\d/.test(wanted) ? lines.startsWith(wanted) : name.toLowerCase().includes(wanted))) return [];
    const reference = { kind: 'file', target, range } as const;
    const detail = plain(`${nameOf(target)}:${lines}`);
    return [{ type: 'symbol', label: name, detail, text: typing.write(reference), preview: spell(reference) }];
  });
}

/** Without git, as in Restricted Mode, the counts come without subjects. */
function suggestCommits(typing: Typing, digits: string): Suggestion[] {
  const { workspace, folder } = typing.place;
  const log = workspace.host.git?.run(folder, ['log', `-${MAX_COMMITS}`, '-z', '--format=%s']);
  const subjects = log?.split('\0').slice(0, -1) ?? Array.from({ length: MAX_COMMITS }, () => '');
  return subjects.flatMap((subject, index): Suggestion[] => {
    const reference = { kind: 'git', target: String(index + 1) } as const;
    if (!reference.target.startsWith(digits)) return [];
    const label = spell(reference);
    return [
      { type: 'commit', label, detail: plain(excerpt(subject, 80)), text: typing.write(reference), preview: label },
    ];
  });
}

function suggestValues(typing: Typing, kind: ReferenceKind, written: string): Suggestion[] {
  const quote = /^["'`]/.exec(written)?.[0];
  const value = quote ? written.replaceAll(quote, '') : written;
  if (kind === 'git') return suggestCommits(typing, value);
  if (kind !== 'file' && kind !== 'folder') return [];
  const colon = kind === 'file' ? value.search(/(?<=.)[:：][^:：/\\]*$/) : -1;
  const ranges = colon > 0 ? suggestRanges(typing, value.slice(0, colon), value.slice(colon + 1)) : undefined;
  return ranges ?? suggestPaths(typing, kind, value);
}

function suggestKinds(word: string, isPrompt: boolean): Suggestion[] {
  const wanted = kindDescriptions(isPrompt).filter(({ label }) => label.startsWith(`@${word.toLowerCase()}`));
  return wanted.map(({ label, detail }) => {
    const hasValue = label.endsWith(':');
    return { type: 'kind', label, detail, text: label, continues: hasValue, preview: hasValue ? undefined : label };
  });
}

function suggestAfterAtSign(typing: Typing, file: ContextFile, word: string): Suggestion[] {
  const kinds = suggestKinds(word, file.kind === 'prompt');
  if (file.kind === 'prompt') return word === '' ? kinds : [...kinds, ...suggestPaths(typing, 'file', word)];
  const importers = importersOf(typing.project, file);
  if (importers.length === 0) return kinds;
  const limit = kinds.length > 0 ? MAX_IMPORTS_BEFORE_KINDS : MAX_PATHS;
  return [...suggestImports(typing, word, limit, listOf(importers.map(({ name }) => name))), ...kinds];
}

/** Adds the spaces without which the agent would not see the reference. */
function setApart(suggestion: Suggestion, before: string, after: string, forHermes: boolean): Suggestion {
  const { text, type, continues, isImport } = suggestion;
  const isSeen = (sample: string, start: number): boolean =>
    hermesReadingOf(sample, { span: { start, end: start + '@diff'.length } }) !== undefined;
  const needsBefore = isImport ? /\S/.test(before) : forHermes && !isSeen(`${before}@diff`, before.length);
  const needsAfter =
    !continues && (isImport ? /\S/.test(after) : forHermes && type === 'kind' && !isSeen(`@diff${after}`, 0));
  return { ...suggestion, text: `${needsBefore ? ' ' : ''}${text}${needsAfter ? ' ' : ''}` };
}

/** Ordinary Markdown gets suggestions only once a kind such as `@file:` is typed. */
export function completeAt(query: CompletionQuery): Completions | undefined {
  const { project, file, document, offset } = query;
  const lineStart = document.lines().startOf(document.lines().lineAt(offset));
  const match = typedPattern().exec(document.text.slice(Math.max(lineStart, offset - MAX_TYPED_LENGTH), offset));
  if (!match) return undefined;
  const { kind, value = '', quote, word = '' } = match.groups ?? {};
  const start = offset - match[0].length;
  if (!kind && (!file || (file.kind !== 'prompt' && isInCode(document, start)))) return undefined;

  const end = quote && !value.slice(1).includes(quote) && document.text[offset] === quote ? offset + 1 : offset;
  const [before, after] = [document.text.charAt(start - 1), document.text.charAt(end)];
  const forHermes = activeHermes(project) !== undefined;
  const isGlued = forHermes && gluesToPath(after);
  const typing: Typing = {
    ...query,
    place: placeOf(project.workspace, query.path),
    write: (reference) => spell(reference, { isGlued }),
  };
  const suggestions = kind
    ? suggestValues(typing, kind.toLowerCase() as ReferenceKind, value)
    : suggestAfterAtSign(typing, file as ContextFile, word);
  return { span: { start, end }, suggestions: suggestions.map((one) => setApart(one, before, after, forHermes)) };
}
