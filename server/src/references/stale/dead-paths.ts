import { groupBy } from '../../common/collections';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { getOrCompute, lazy } from '../../common/memo';
import { isInside, parentOf } from '../../common/paths';
import type { Document } from '../../document/document';
import type { ContextFile } from '../../layers/context-file';
import type { Workspace } from '../../workspace/workspace';
import { exists, isAbsentByDesign } from './locate';
import { isFileName, type Mention, mentionsOf } from './mentions';
import { PathReader, type Place } from './reader';
import { shellCommandsOf } from './shell';
import { type Successor, successorOf } from './successor';
import { isCalled, isPlaceholder, leadsEntry } from './wording';

export interface DeadPath {
  readonly mention: Mention;
  readonly place: Place;
  readonly successor?: Successor;
  /** It should be one of the skill's own files. */
  readonly isBundled: boolean;
}

/** How many different paths of a file, or of one list in it, exist. */
interface Tally {
  readonly found: number;
  readonly share: number;
}

interface Evidence extends DeadPath {
  readonly inFile: () => Tally;
  /** Among the paths that lead the entries of its list or table; nothing if it leads none. */
  readonly inList: () => Tally | undefined;
}

const HOST_OR_PRODUCT = /^[\w-]+(?:\.[\w-]+)+\/|^\.[\w.]+$|(?:^|\/)[A-Z][a-z]+\.js$/;
const USUAL_FOLDER = /^(?:\.\/)?(?:src|lib|app|docs?|specs?|tests?|scripts|templates|examples|packages|apps)\//;
const WRITES_FILES = /^(?:cp|mv|ln|touch|mkdir|tee|git|curl|wget)$/;

const isWhole = (path: string): boolean => isFileName(path) || path.endsWith('/');
const hasFolder = (path: string): boolean => /[^.]\/./.test(path);
const reaches = (tally: Tally | undefined, found: number, share: number): boolean =>
  tally !== undefined && tally.found >= found && tally.share >= share;

/** A project's own instructions speak of that project, so a first folder that exists is evidence enough. */
function isStaleInstruction({ mention: { path, form }, place, successor, inFile, inList }: Evidence): boolean {
  const isAnchored = place.anchor === 'top';
  if (!isWhole(path)) return isAnchored && place.isInScope && path.split('/').length > 2 && reaches(inFile(), 3, 0.6);
  if (successor && (hasFolder(path) || successor.evidence === 'case')) return true;
  if (isAnchored) return place.isInScope || inFile().found > 0;
  if (reaches(inList(), 2, 0.5) || (path.includes('/') && reaches(inList(), 1, 0) && reaches(inFile(), 4, 0.6)))
    return true;
  if (place.anchor === 'deeper' && isFileName(path) && reaches(inFile(), 4, 0.8)) return true;
  return (form === 'command' || USUAL_FOLDER.test(path)) && isFileName(path) && reaches(inFile(), 3, 0.6);
}

/** Skills, commands and templates often speak of any project, or of files that they will add. */
function isStaleElsewhere({ mention: { path }, place, successor, inFile, inList }: Evidence): boolean {
  if (place.anchor !== 'top' || !isFileName(path)) return false;
  return successor ? reaches(inFile(), 1, 0.3) : reaches(inFile(), 4, 0.7) && reaches(inList(), 3, 0.7);
}

function belongsToSkill(
  workspace: Workspace,
  file: ContextFile,
  reader: PathReader,
  mention: Mention,
  place: Place,
): boolean {
  if (!reader.skillFolder || !isFileName(mention.path)) return false;
  const isReference = /^(?:\.\/)?references\//.test(mention.path);
  if (file.kind !== 'skill' && !isReference) return false;
  if (place.isInScope && place.anchor === 'top')
    return (isReference && !file.isSample) || exists(workspace, parentOf(place.path));
  const isOwn = mention.isBundled || (place.anchor !== 'top' && isReference);
  return isOwn && file.kind === 'skill' && !file.isSample;
}

function wordsWrittenByCommands(document: Document): Set<string> {
  const written = shellCommandsOf(document).flatMap(({ words }) =>
    words.filter((_, index) => WRITES_FILES.test(words[0]?.text ?? '') || words[index - 1]?.text.endsWith('>')),
  );
  return new Set(written.map(({ text }) => text));
}

/** The paths that a file presents as existing and that do not. It takes evidence that they were meant to be here. */
export function deadPathsIn(workspace: Workspace, file: ContextFile, document: Document): DeadPath[] {
  const mentions = mentionsOf(document).filter(({ path }) => !HOST_OR_PRODUCT.test(path));
  if (mentions.length === 0) return [];
  const reader = new PathReader(workspace, file, document);
  const missing = mentions.filter(({ path }) => !reader.finds(path) && !isPlaceholder(path));
  const missingPaths = new Set(missing.map(({ path }) => path));

  const tally = (some: readonly Mention[]): Tally => {
    const paths = [...new Set(some.map(({ path }) => path))].filter(isWhole);
    const found = paths.filter((path) => reader.finds(path)).length;
    return { found, share: found / (found + paths.filter((path) => missingPaths.has(path)).length) };
  };
  const inFile = lazy(() => tally(mentions.filter(({ path }) => path.includes('/'))));
  const listOf = ({ block }: Mention): unknown => block.item?.list ?? block.section;
  const lists = lazy(() =>
    groupBy(
      mentions.filter((mention) => leadsEntry(document, mention)),
      listOf,
    ),
  );
  const listTallies = new Map<unknown, Tally>();
  const inListOf = (mention: Mention): Tally | undefined =>
    leadsEntry(document, mention)
      ? getOrCompute(listTallies, listOf(mention), (list) => tally(lists().get(list) ?? []))
      : undefined;
  const made = lazy(() => {
    const calledMade = missing.filter((mention) => isCalled(document, mention, 'made'));
    return new Set([...calledMade.map(({ path }) => path), ...wordsWrittenByCommands(document)]);
  });
  const isInstruction = INSTRUCTION_KINDS.includes(file.kind);
  const isForAnyProject = file.isOutside || file.kind === 'global' || (file.isSample && !isInstruction);
  const isStale = isInstruction && file.layer !== 1 && !file.isSample ? isStaleInstruction : isStaleElsewhere;

  return missing.flatMap((mention) => {
    const place = reader.placeOf(mention.path);
    const isBundled = belongsToSkill(workspace, file, reader, mention, place);
    if (!isBundled && (isForAnyProject || !isInside(workspace.root, place.path))) return [];
    const successor = successorOf(workspace, place.base, place.path);
    const dead = { mention, place, successor, isBundled };
    if (!isBundled && !isStale({ ...dead, inFile, inList: () => inListOf(mention) })) return [];
    const isMade = successor ? isCalled(document, mention, 'made') : made().has(mention.path);
    return isMade || isCalled(document, mention, 'absent') || isAbsentByDesign(workspace, place.path) ? [] : [dead];
  });
}
