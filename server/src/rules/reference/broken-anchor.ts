import { excerpt } from '../../common/message';
import { extensionOf, nameOf } from '../../common/paths';
import type { Block } from '../../document/blocks';
import type { Document } from '../../document/document';
import { blockBeside } from '../../references/stale/above';
import { mayHaveAnchor } from '../../references/stale/anchors';
import { targetOfLink } from '../../references/stale/broken-links';
import { type LocalLink, localLinksOf } from '../../references/stale/links';
import { isPlaceholder } from '../../references/stale/placeholders';
import type { FileRule } from '../rule';
import { brokenLink } from './broken-link';
import { oncePerCause } from './causes';
import { isBeingTyped } from './stale-advice';

/** A table of contents serves people. The agent has the whole file before it. */
function isInContents(document: Document, { block }: LocalLink): boolean {
  const isEntry = (one: Block | undefined): boolean =>
    !!one?.item && /^\[[^\]]*\]\(#[^)]*\)$/.test(document.slice(one.span).trim());
  return !!block && isEntry(block) && ([-1, 1] as const).some((step) => isEntry(blockBeside(document, block, step)));
}

export const brokenAnchor: FileRule = {
  id: 'reference/broken-anchor',
  severity: 'warning',
  // A documentation site adds anchors of its own to the pages in docs/.
  kinds: brokenLink.kinds.filter((kind) => kind !== 'doc'),
  check: oncePerCause(function* (context) {
    const { project, file, document } = context;
    for (const link of file.isSample ? [] : localLinksOf(document)) {
      const { anchor } = link;
      if (!anchor || isBeingTyped(context, anchor.span) || isPlaceholder(anchor.name)) continue;
      const path = targetOfLink(project.workspace, file, link);
      if (!path || !['.md', '.mdc'].includes(extensionOf(path))) continue;
      if (mayHaveAnchor(project.documentOf({ path, kind: 'doc' }), anchor.name)) continue;
      const name = excerpt(anchor.name);
      yield {
        span: anchor.span,
        what: anchor.name,
        where: path,
        // The agent reads a skill's pages whole, and many are copies from a site. Memory quotes other pages.
        severity: file.layer === 3 || file.layer === 4 || isInContents(document, link) ? 'info' : undefined,
        message: {
          en: `${nameOf(path)} has no heading for "#${name}", so the agent will not find that section. Name a heading that exists.`,
          zh: `${nameOf(path)} 中没有与“#${name}”对应的标题，智能体找不到这一节。请改为现有的标题。`,
        },
      };
    }
  }),
};
