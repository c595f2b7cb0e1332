import { memoize } from '../common/memo';
import { parentOf, resolvePath } from '../common/paths';
import type { Document } from '../document/document';
import type { Workspace } from '../workspace/workspace';
import type { ContextFile } from './context-file';

/** Chinese text needs no space before a path, so a word is also tried from its first ASCII character. */
const pageWordsOf = memoize((document: Document): readonly string[] => {
  if (!document.text.includes('.md')) return [];
  const words = document.text.split(/[\s`'"()<>[\]|*@:：，。、；（）“”]+/).filter((word) => word.includes('.md'));
  const paths = words.map((word) => word.slice(0, word.lastIndexOf('.md') + '.md'.length));
  return [...new Set(paths.flatMap((path) => [path, path.replace(/^[^\w./]+/, '')]))];
});

/** Every Markdown path that the file may mean, read from beside it and from the root. */
export function pagesNamedBy(workspace: Workspace, file: ContextFile, document: Document): string[] {
  const bases = [parentOf(file.path), file.folder, workspace.root];
  return pageWordsOf(document).flatMap((word) => bases.map((base) => resolvePath(base, word.replace(/^\//, ''))));
}
