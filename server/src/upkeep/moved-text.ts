// How a piece of Markdown has to read once it stands in another file.

import { memoize } from '../common/memo';
import { isAbsolute, parentOf, relativePath, resolvePath } from '../common/paths';
import { lastIndexAtOrBefore, type Span } from '../common/span';
import type { Document } from '../document/document';
import { isInCode } from '../references/in-file';
import { localLinksOf } from '../references/stale/links';
import { type Form, respell } from '../references/stale/respell';
import { applyEdits, type Edit } from '../workspace/changes';
import type { Workspace } from '../workspace/workspace';

type Replacement = Pick<Edit, 'span' | 'text'>;

interface RelativePath {
  readonly path: string;
  readonly span: Span;
  readonly form: Form;
}

/** Without the punctuation after it. */
const IMPORT = /(?<=(?:^|\s)@)(?!~)(?:\\ |[^\s#，。；]){0,200}[\w\u3400-\u9fff]/g;

/** Among items in the order of their starts. */
function startingIn<Item extends { readonly span: Span }>(items: readonly Item[], { start, end }: Span): Item[] {
  const countBefore = (offset: number): number => lastIndexAtOrBefore(items, offset - 1, ({ span }) => span.start) + 1;
  return items.slice(countBefore(start), countBefore(end));
}

/** The links and `@` imports that mean another file once their text has moved. In order. */
const relativePathsOf = memoize((document: Document): readonly RelativePath[] => {
  const links = localLinksOf(document)
    .filter(({ path, isFromRoot }) => path !== '' && !isFromRoot)
    .map(({ path, span }): RelativePath => ({ path, span, form: 'link' }));
  const imports = Array.from(
    document.text.matchAll(IMPORT),
    ({ 0: written, index: start }): RelativePath => ({
      path: written.replaceAll('\\ ', ' '),
      span: { start, end: start + written.length },
      form: 'import',
    }),
  ).filter(({ path, span }) => !isAbsolute(path) && !isInCode(document, span.start));
  return [...links, ...imports].sort((a, b) => a.span.start - b.span.start);
});

function pathEdits(workspace: Workspace, document: Document, moved: Span, newFolder: string): Replacement[] {
  const folder = parentOf(document.source.path);
  if (folder === newFolder) return [];
  return startingIn(relativePathsOf(document), moved).flatMap(({ path, span, form }) => {
    const target = resolvePath(folder, path);
    // `@docs` is a mention or a tag, even beside a folder of that name.
    if (form === 'import' ? !workspace.isFile(target) : !workspace.kindOf(target)) return [];
    const newPath = (relativePath(newFolder, target) || '.') + (path.endsWith('/') ? '/' : '');
    return [{ span, text: respell(path, newPath, form) }];
  });
}

function headingEdits(document: Document, moved: Span, lift: number): Replacement[] {
  return startingIn(document.outline().sections, moved)
    .filter(({ headingSpan, level }) => level > lift && document.text[headingSpan.start] === '#')
    .map(({ headingSpan: { start } }) => ({ span: { start, end: start + lift }, text: '' }));
}

/** `lift` raises its headings by that many levels. A nested list item comes out to the margin. */
export function textForFile(workspace: Workspace, document: Document, span: Span, newPath: string, lift = 0): string {
  const edits = [...pathEdits(workspace, document, span, parentOf(newPath)), ...headingEdits(document, span, lift)].map(
    ({ span: { start, end }, text }) => ({ span: { start: start - span.start, end: end - span.start }, text }),
  );
  const text = applyEdits(document.slice(span), edits).replace(/\r\n?/g, '\n');
  const body = text.slice(text.lastIndexOf('\n', text.search(/\S/)) + 1).trimEnd();
  const indent = /^[ \t]{0,40}(?=(?:[-+*]|\d{1,9}[.)])[ \t])/.exec(body)?.[0];
  return indent ? `\n${body}`.replaceAll(`\n${indent}`, '\n').slice(1) : body;
}
