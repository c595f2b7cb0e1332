// A convention is checked only where the project has taken it up.
import { groupBy } from '../common/collections';
import { memoize } from '../common/memo';
import type { Language } from '../common/message';
import type { Document } from '../document/document';
import { inventoryOf, ownerFolderOf } from '../layers/inventory';
import type { Project } from '../layers/project';
import { perLayout } from '../workspace/caches';
import { languageOfText } from './naming';

const entriesByFolder = perLayout((workspace) =>
  groupBy(
    inventoryOf(workspace).inProject.filter(
      ({ kind, path }) => (kind === 'entry' || kind === 'local') && !path.includes('/.context/', workspace.root.length),
    ),
    ({ path }) => ownerFolderOf(workspace, path),
  ),
);

/** The entry files of a folder, then those of the root. */
export function entryDocumentsFor(project: Project, folder: string): Document[] {
  const { workspace } = project;
  return [...new Set([folder, workspace.root])]
    .flatMap((owner) => entriesByFolder(workspace).get(owner) ?? [])
    .map((file) => project.documentOf(file));
}

/** The folder, not `request.context`, `.context()` or `.context-layers.json`. */
const CONTEXT_FOLDER = /(?<![\w)\]~]|~\/)\.context(?:\/|(?=`? ?(?:folder|dir|目录|文件夹|下)))/i;

const namesContextFolder = memoize(({ text }: Document): boolean => CONTEXT_FOLDER.test(text));

export function hasAdoptedContext(project: Project, folder: string = project.workspace.root): boolean {
  if (entryDocumentsFor(project, folder).some(namesContextFolder)) return true;
  const exists = project.workspace.isFolder(`${folder}/.context`);
  return exists && isNamedByEntry(project, folder, '`.context`');
}

export function isNamedByEntry(project: Project, folder: string, words: string): boolean {
  return entryDocumentsFor(project, folder).some(({ text }) => text.includes(words));
}

/** The language in which the project writes to its agents. */
export function languageOfProject(project: Project, otherwise: Language = 'en'): Language {
  const texts = entryDocumentsFor(project, project.workspace.root).map(({ text }) => text);
  return texts.length > 0 ? languageOfText(texts.join('')) : otherwise;
}
