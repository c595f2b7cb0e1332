import { unescape as decodePercents } from 'node:querystring';
import { memoize } from '../../common/memo';
import { itemAt, type Span } from '../../common/span';
import type { Block } from '../../document/blocks';
import type { Document } from '../../document/document';
import { MAX_PATH_LENGTH } from './mentions';

/** A Markdown link to a file or a heading, not to the web. */
export interface LocalLink {
  /** Decoded. Empty for a link within the file. */
  readonly path: string;
  /** Of the path alone. */
  readonly span: Span;
  readonly anchor?: { readonly name: string; readonly span: Span };
  /** Cursor's `mdc:` links start at the project's root. */
  readonly isFromRoot: boolean;
  /** Absent for a definition, `[name]: target`. */
  readonly block?: Block;
}

const DEFINITION = /^ {0,3}\[[^^\]\r\n][^\]\r\n]{0,200}\]:[ \t]{1,8}([^\s<]\S{0,300})/dgm;
const TARGET = /^(mdc:)?([^#?]*)(?:\?[^#]*)?(?:#(.*))?$/;
const NOT_A_PATH = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.|@)|[{}<>$*|\\"'…]|\.\.\.|%s/i;

function linkTo(target: string, offset: number, block?: Block): LocalLink[] {
  const [, scheme = '', path = '', anchor] = TARGET.exec(target) ?? [];
  if (
    target.length > MAX_PATH_LENGTH ||
    NOT_A_PATH.test(decodePercents(target.slice(scheme.length))) ||
    !(path || anchor)
  )
    return [];
  const start = offset + scheme.length;
  const end = offset + target.length;
  const bare = path.replace(/:\d+(?:[-:]\d+)?$/, '');
  return [
    {
      path: decodePercents(bare),
      span: { start, end: start + bare.length },
      anchor: anchor ? { name: decodePercents(anchor), span: { start: end - anchor.length - 1, end } } : undefined,
      isFromRoot: scheme !== '' || path.startsWith('/'),
      block,
    },
  ];
}

/** The Markdown parser leaves no block where it has taken a definition. */
function definitionsIn(document: Document): LocalLink[] {
  return Array.from(document.text.matchAll(DEFINITION)).flatMap(({ 1: target = '', indices }) => {
    const [start = 0] = indices?.[1] ?? [];
    return start < document.bodyStart || itemAt(document.outline().blocks, start) ? [] : linkTo(target, start);
  });
}

export const localLinksOf = memoize((document: Document): readonly LocalLink[] => {
  if (!/\][(:]/.test(document.text)) return [];
  const inline = document
    .inlines()
    .links.flatMap(({ content, contentSpan, block }) => linkTo(content, contentSpan.start, block));
  return [...inline, ...definitionsIn(document)];
});
