import { getOrCompute, memoize } from '../common/memo';
import { itemAt } from '../common/span';
import { isCode } from '../document/blocks';
import type { Document } from '../document/document';
import { MAY_HOLD_REFERENCE } from '../document/references-meant';
import type { ContextFile } from '../layers/context-file';
import { perRevision } from '../workspace/caches';
import type { Workspace } from '../workspace/workspace';
import { placeOf } from './place';
import { type Resolved, resolveAll } from './resolve';

const mayHoldReference = memoize(({ text }: Document): boolean => MAY_HOLD_REFERENCE.test(text));
const knownIn = perRevision((_workspace, _path: string) => new WeakMap<Document, readonly Resolved[]>());

export function isInCodeBlock(document: Document, offset: number): boolean {
  const block = itemAt(document.outline().blocks, offset);
  return block !== undefined && isCode(block);
}

export function isInCode(document: Document, offset: number): boolean {
  return isInCodeBlock(document, offset) || itemAt(document.inlines().codeSpans, offset) !== undefined;
}

/**
 * The references of a context file, or of ordinary Markdown where `file` is absent. In a prompt all of them count, as
 * they do for Hermes; elsewhere one in code or in a comment is an example.
 */
export function referencesIn(
  workspace: Workspace,
  file: ContextFile | undefined,
  document: Document,
): readonly Resolved[] {
  if (document.isTooLarge || !mayHoldReference(document)) return [];
  const path = file?.path ?? document.source.path;
  return getOrCompute(knownIn(workspace, path), document, () => {
    const all = resolveAll(placeOf(workspace, path), document.text);
    if (file?.kind === 'prompt') return all;
    return all.filter(
      ({ span }) => !isInCode(document, span.start) && !itemAt(document.inlines().comments, span.start),
    );
  });
}
