import { groupBy } from '../../common/collections';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { isInside, joinPath, nameOf, parentOf } from '../../common/paths';
import { isCode } from '../../document/blocks';
import type { Document } from '../../document/document';
import type { ContextFile } from '../../layers/context-file';
import { perInputs, perLayout } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import { blockBeside, textAbove } from './above';
import { basesOf, exists, findFrom, MAX_MISSING, pathsEndingIn } from './locate';
import { isPlaceholder } from './placeholders';
import { isScriptListing } from './shell';
import { type TaskCall, taskCallsOf } from './task-calls';
import { mayDefine, packageNameOf, type Runner, TASK_FILE_NAMES } from './task-files';
import { commentAbove, isAsserted, isCalled, isDated, isInOtherLanguage, textAround } from './wording';

export interface MissingTask {
  readonly call: TaskCall;
  /** The file that ought to define it. */
  readonly taskFile: string;
  /** Another package has it, which the text may mean in words of its own; or the text may be about any project. */
  readonly isMinor: boolean;
}

const allTaskFiles = perLayout((workspace, runner: Runner): readonly string[] =>
  TASK_FILE_NAMES[runner].flatMap((name) => pathsEndingIn(workspace, name, 'file')),
);

const taskFilesIn = perLayout((workspace, runner: Runner, ...folders: string[]): readonly string[] => {
  const paths = folders.flatMap((folder) => TASK_FILE_NAMES[runner].map((name) => joinPath(folder, name)));
  return paths.filter((path) => exists(workspace, path));
});

const manifestsByName = perInputs((workspace) =>
  groupBy(allTaskFiles(workspace, 'package'), (path) => packageNameOf(workspace, path)),
);

const definersOf = perInputs((workspace, runner: Runner, task: string): readonly string[] =>
  allTaskFiles(workspace, runner).filter((path) => mayDefine(workspace, runner, path, task)),
);

/** `--filter` also takes globs and folders; then any package may be meant. */
function lackingPackage(workspace: Workspace, { runner, task }: TaskCall, selector: string): string | undefined {
  if (runner !== 'package' || /[<${]/.test(selector)) return undefined;
  const named = manifestsByName(workspace).get(selector.replace(/["']/g, ''));
  if (named) return named.some((path) => mayDefine(workspace, runner, path, task)) ? undefined : named[0];
  return definersOf(workspace, runner, task).length > 0 ? undefined : taskFilesIn(workspace, runner, workspace.root)[0];
}

/** The file that ought to define the task, if none that a reader would try does. */
function lackingFile(workspace: Workspace, file: ContextFile, document: Document, call: TaskCall): string | undefined {
  const { runner, task, selector, changedTo } = call;
  if (selector !== undefined) return lackingPackage(workspace, call, selector);
  const defines = (path: string): boolean => mayDefine(workspace, runner, path, task);
  const bases = basesOf(workspace, file);
  const above = taskFilesIn(workspace, runner, ...bases);
  // The lines of a fence are often alternatives, each run from the root, so this holds after a `cd` too.
  // The outermost file comes first, since it is read once for all packages.
  if (above.findLast(defines)) return undefined;
  if (changedTo.length > 0) {
    const folder =
      findFrom(workspace, bases, changedTo.join('/')) ?? findFrom(workspace, bases, changedTo.at(-1) ?? '');
    const there = folder ? taskFilesIn(workspace, runner, folder) : [];
    return there.some(defines) ? undefined : there[0];
  }
  const { before, after } = textAround(document, call.span);
  const nearby = `${textAbove(document, call.block)} ${before} ${after}`;
  const isWithinReach = (path: string): boolean =>
    isInside(file.folder, path) || nearby.includes(nameOf(parentOf(path)));
  if (definersOf(workspace, runner, task).some(isWithinReach)) return undefined;
  const [only, another] = above.length > 0 ? [above[0]] : allTaskFiles(workspace, runner).filter(isWithinReach);
  return another ? undefined : only;
}

const ORDERS = /\b(?:run|use|with|execute|then|call|try)\b|运行|执行|[用跑]/i;
/** A label has fewer words. */
const IS_CLAUSE = /(?:\p{L}+ ){3}|\p{Script=Han}{7}/u;

const SUPPOSES_ADDING =
  /\b(?:if|once) (?:you|we) (?:add|introduce) (?:tests|a (?:test )?(?:runner|script))|(?:如果?|若)(?:添加|引入|新增)了?(?:测试|脚本)/i;
/** A folder, a name that is called one, or a project's long name that ends the clause, unlike `pre-commit`. */
const NAMES_PLACE =
  /^\W*(?:from|in|inside|under|within) (?:the )?(?:`([^`\s]+)\/`|`?(\w+(?:-\w+){2,}(?=`?\s*(?:[.,;:)]|$))|\w+(?:-\w+)+(?=`? (?:folder|directory|package)\b)))/i;

/** Within a sentence that neither orders nor lists it, a command is often some other project's. */
function isToldInPassing(document: Document, { span, block }: TaskCall): boolean {
  const { before } = textAround(document, span);
  return !isCode(block) && IS_CLAUSE.test(before) && !ORDERS.test(before) && !isAsserted(document, span);
}

/** The page shows the script to add, and then how to run it. */
function isShownAsNew(document: Document, { task, block }: TaskCall): boolean {
  return [-1, -2].some((distance) => {
    const snippet = blockBeside(document, block, distance);
    if (!snippet?.fence || !document.slice(snippet.span).includes(`"${task}": "`)) return false;
    return /\badd\b|添加|加入|新增/i.test(textAbove(document, snippet));
  });
}

/** "If you add tests, run …" tells of another day. */
function isSupposed(document: Document, { span, block }: TaskCall): boolean {
  return SUPPOSES_ADDING.test(`${textAbove(document, block)}\n${textAround(document, span).before}`);
}

/** "`make e2e` (from `web/`)", where `web/` has nothing to look into, as a submodule that is not checked out. */
function isRunElsewhere(workspace: Workspace, file: ContextFile, document: Document, call: TaskCall): boolean {
  const [, path, name] = NAMES_PLACE.exec(textAround(document, call.span).after) ?? [];
  const named = path ?? name;
  if (named === nameOf(workspace.root) || named === undefined) return false;
  const folder = findFrom(workspace, basesOf(workspace, file), named);
  return !folder || taskFilesIn(workspace, call.runner, folder).length === 0;
}

/** An entry file that is alone in its subfolder tells of a package that is still to be written. */
function awaitsItsPackage(workspace: Workspace, { kind, folder }: ContextFile): boolean {
  const isSetUp = ({ name }: { name: string }): boolean => /^\.|^[A-Z]+\.md$/.test(name);
  return (
    kind === 'entry' &&
    folder !== workspace.root &&
    !nameOf(folder).startsWith('.') &&
    workspace.list(folder).every(isSetUp)
  );
}

/** The scripts, targets and recipes that a file tells the agent to run and that the project does not define. */
export function missingTasksIn(workspace: Workspace, file: ContextFile, document: Document): MissingTask[] {
  const isInstruction = INSTRUCTION_KINDS.includes(file.kind) && !file.isSample;
  const isInAgentFolder = parentOf(file.path) !== file.folder;
  if (file.isOutside || file.layer === 1 || !(isInstruction || isInAgentFolder)) return [];
  const calls = taskCallsOf(document);
  const missing: MissingTask[] = [];
  for (const call of calls) {
    const taskFile = lackingFile(workspace, file, document, call);
    if (!taskFile) continue;
    const namesNoPlace = call.selector === undefined && call.changedTo.length === 0;
    const isMeant = (path: string): boolean =>
      namesNoPlace ||
      commentAbove(document, call)
        .toLowerCase()
        .includes(nameOf(parentOf(path)).toLowerCase());
    const isDefinedElsewhere = definersOf(workspace, call.runner, call.task).some(isMeant);
    const isGuessed = namesNoPlace && !basesOf(workspace, file).includes(parentOf(taskFile));
    const isUnsure =
      isToldInPassing(document, call) ||
      isDated(document, call) ||
      isShownAsNew(document, call) ||
      isSupposed(document, call) ||
      isRunElsewhere(workspace, file, document, call) ||
      isInOtherLanguage(document, call) ||
      isScriptListing(document, call.block);
    const isMinor = isDefinedElsewhere || isGuessed || isUnsure;
    if (missing.push({ call, taskFile, isMinor }) >= MAX_MISSING) break;
  }
  const countOf = (some: readonly TaskCall[]): number => new Set(some.map(({ task }) => task)).size;
  const [named, lacking] = [countOf(calls), countOf(missing.map(({ call }) => call))];
  // Skills, commands and templates are often written for any project, and then few of their commands fit this one.
  if (!isInstruction && named < lacking * 4) return [];
  // So are some that fit well, and rules out of a collection, of which no command fits.
  const mayBeGeneral =
    !INSTRUCTION_KINDS.includes(file.kind) ||
    (file.kind === 'rule' && named > 1 && named === lacking) ||
    (missing.length > 0 && awaitsItsPackage(workspace, file));
  return missing
    .filter(({ call }) => !isPlaceholder(call.task) && !isCalled(document, call, 'absent'))
    .map((task) => (mayBeGeneral ? { ...task, isMinor: true } : task));
}
