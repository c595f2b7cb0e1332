import { setImmediate } from 'node:timers/promises';
import { documentAt } from '../document/document';
import { preparePathIndex } from '../workspace/path-index';
import { isProtected } from '../workspace/protected-paths';
import type { Workspace } from '../workspace/workspace';
import { filesBeside } from './inventory';

const LIKELY_CONTEXT = /\/(?:CLAUDE|AGENTS|SKILL)\.md$|\/(?:rules|agents|commands)\/[^/]+\.mdc?$/;

/** Lists the project's files, and spends the wait for git on parsing those that lie at the root or in agents' folders. */
export async function readAhead(workspace: Workspace): Promise<void> {
  let isListed = false;
  const listing = preparePathIndex(workspace).then(() => {
    isListed = true;
  });
  for (const path of filesBeside(workspace, workspace.root)) {
    if (isListed) break;
    if (!LIKELY_CONTEXT.test(path) || isProtected(workspace, path)) continue;
    const document = documentAt(workspace, path);
    document.frontMatter()?.yaml();
    document.statements();
    await setImmediate();
  }
  await listing;
}
