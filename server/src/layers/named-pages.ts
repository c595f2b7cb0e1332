import { getOrCompute, memoize } from '../common/memo';
import { parentOf, resolvePath } from '../common/paths';
import type { Document } from '../document/document';
import type { Workspace } from '../workspace/workspace';
import type { ContextFile } from './context-file';

const MAX_PATH_LENGTH = 200;
const END_OF_PAGE_OR_MEMORY_FOLDER = /\.md(?!\w)|(?:\.context|memory)\//g;
const OUTSIDE_PATH = /[\s`'"()<>[\]|*@:：，。、；（）“”]/;

/** Chinese text needs no space before a path, so a word is also tried from its first ASCII character. */
function pathWordsIn(text: string): Set<string> {
  const words = new Set<string>();
  for (const { 0: ending, index } of text.matchAll(END_OF_PAGE_OR_MEMORY_FOLDER)) {
    let start = index;
    while (start > Math.max(0, index - MAX_PATH_LENGTH) && !OUTSIDE_PATH.test(text[start - 1] as string)) start--;
    const word = text.slice(start, index + ending.length);
    words.add(word).add(word.replace(/^[^\w./]+/, ''));
  }
  return words;
}

const namedByPath = memoize((_: Document) => new Map<string, readonly string[]>());

/** Every Markdown page and memory folder that the file may mean, read from beside it and from the root. */
export function pagesNamedBy(workspace: Workspace, file: ContextFile, document: Document): readonly string[] {
  return getOrCompute(namedByPath(document), file.path, () => {
    const bases = [...new Set([parentOf(file.path), file.folder, workspace.root])];
    const words = [...pathWordsIn(document.text)];
    return words.flatMap((word) => bases.map((base) => resolvePath(base, word.replace(/^\//, ''))));
  });
}
