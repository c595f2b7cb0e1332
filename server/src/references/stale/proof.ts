// Whether the project as it is today shows that a missing path is a fault, where git's history does not tell.
import { LISTED_KINDS } from '../../common/kinds';
import { lazy } from '../../common/memo';
import { isInside, parentOf, relativePath, resolvePath } from '../../common/paths';
import type { Document } from '../../document/document';
import type { ContextFile } from '../../layers/context-file';
import type { Workspace } from '../../workspace/workspace';
import { baseOfLink, targetOfLink } from './broken-links';
import { localLinksOf } from './links';
import { exists, isAbsentByDesign } from './locate';
import { mentionsOf } from './mentions';
import { isWhole } from './neighbours';
import { isPlaceholder } from './placeholders';
import { PathReader } from './reader';
import type { Successor } from './successor';

interface Fit {
  /** The number of paths beside the one in question. */
  readonly others: number;
  /** Of those that exist, or 1 where there are none. */
  readonly share: number;
}

const FITTING_SHARE = 0.7;
const FEWEST_TO_TELL = 3;
/** The Agent Skills format names these. */
const SKILL_FOLDER = /^(?:references|scripts|assets)\//;

/** How many of the paths and links in a file exist. One of them does not. */
function fitOf(workspace: Workspace, file: ContextFile, document: Document, reader: PathReader): Fit {
  const isFound = new Map<string, boolean>();
  const count = (written: string, found: boolean, placeOf: () => string): void => {
    if (found || !(isPlaceholder(written) || isAbsentByDesign(workspace, placeOf())))
      isFound.set(written.replace(/^\.?\//, ''), found);
  };
  for (const path of new Set(mentionsOf(document).map((mention) => mention.path))) {
    if (path.includes('/') && isWhole(path)) count(path, reader.finds(path), () => reader.placeOf(path).path);
  }
  for (const link of localLinksOf(document).filter(({ path }) => path !== '')) {
    const placeOf = (): string => resolvePath(baseOfLink(workspace, file, link), link.path.replace(/^\//, ''));
    count(link.path, targetOfLink(workspace, file, link) !== undefined, placeOf);
  }
  const found = [...isFound.values()].filter(Boolean).length;
  const others = Math.max(isFound.size - 1, 0);
  return { others, share: others > 0 ? found / others : 1 };
}

/**
 * A page of which many paths are missing was often copied from another project, or sketches a plan. That is rare
 * at the root, likelier in a rule or a subfolder, and common in a skill, command or subagent.
 */
export function proofIn(
  workspace: Workspace,
  file: ContextFile,
  document: Document,
): (path: string, successor: Successor | undefined) => boolean {
  const reader = lazy(() => new PathReader(workspace, file, document));
  const tally = lazy(() => fitOf(workspace, file, document, reader()));
  const isOwn = (path: string | undefined): boolean => {
    const skill = reader().skillFolder;
    return !!skill && !!path && isInside(skill, path);
  };
  const isInOwnSubfolder = (path: string): boolean => {
    const [skill, folder] = [reader().skillFolder, parentOf(path)];
    if (!skill || folder === skill || !isInside(skill, folder)) return false;
    return SKILL_FOLDER.test(relativePath(skill, path)) || exists(workspace, folder);
  };
  return (path, successor) => {
    if (successor?.evidence === 'case') return true;
    // Large skills come in kits, whose inner pages nobody here has read.
    if (file.kind === 'skill-reference') return false;
    if (LISTED_KINDS.includes(file.kind))
      return (isOwn(path) && isOwn(successor?.path)) || (isInOwnSubfolder(path) && tally().share >= FITTING_SHARE);
    if (successor) return true;
    const { others, share } = tally();
    const isNested = file.kind === 'entry' && file.folder !== workspace.root && !file.isOutside;
    if (others < FEWEST_TO_TELL) return !isNested && file.kind !== 'rule';
    return share >= FITTING_SHARE;
  };
}
