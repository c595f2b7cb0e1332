import { INSTRUCTION_KINDS } from '../../common/kinds';
import { isInside, joinPath, nameOf, parentOf } from '../../common/paths';
import type { Document } from '../../document/document';
import type { ContextFile } from '../../layers/context-file';
import { perLayout } from '../../workspace/caches';
import type { Workspace } from '../../workspace/workspace';
import { basesOf, exists, findFrom, pathsEndingIn } from './locate';
import { type TaskCall, taskCallsOf } from './task-calls';
import { mayDefine, packageNameOf, type Runner, TASK_FILE_NAMES } from './task-files';
import { isCalled, isPlaceholder, textAbove, textAround } from './wording';

export interface MissingTask {
  readonly call: TaskCall;
  /** The file that ought to define it. */
  readonly taskFile: string;
}

const allTaskFiles = perLayout((workspace, runner: Runner): readonly string[] =>
  TASK_FILE_NAMES[runner].flatMap((name) => pathsEndingIn(workspace, name, 'file')),
);

const taskFilesIn = perLayout((workspace, runner: Runner, ...folders: string[]): readonly string[] => {
  const paths = folders.flatMap((folder) => TASK_FILE_NAMES[runner].map((name) => joinPath(folder, name)));
  return paths.filter((path) => exists(workspace, path));
});

/** The task files that the command itself points to. None where it points somewhere unknown. */
function taskFilesNamed(workspace: Workspace, bases: readonly string[], call: TaskCall): readonly string[] {
  const { runner, selector, changedTo } = call;
  const all = allTaskFiles(workspace, runner);
  if (selector !== undefined) {
    const named = all.filter((path) => packageNameOf(workspace, path) === selector.replace(/["']/g, ''));
    return named.length > 0 || /[<${]/.test(selector) ? named : all;
  }
  const folder = findFrom(workspace, bases, changedTo.join('/')) ?? findFrom(workspace, bases, changedTo.at(-1) ?? '');
  // The lines of a fence are often alternatives, each run from the root, so the folders above count too.
  const there = folder ? taskFilesIn(workspace, runner, folder) : [];
  return there.length > 0 ? [...there, ...taskFilesIn(workspace, runner, ...bases)] : [];
}

/** The file that ought to define the task, if none that a reader would try does. */
function lackingFile(
  workspace: Workspace,
  file: ContextFile,
  document: Document,
  bases: readonly string[],
  call: TaskCall,
): string | undefined {
  const defines = (path: string): boolean => mayDefine(workspace, call.runner, path, call.task);
  if (call.selector !== undefined || call.changedTo.length > 0) {
    const named = taskFilesNamed(workspace, bases, call);
    return named.some(defines) ? undefined : named[0];
  }
  const above = taskFilesIn(workspace, call.runner, ...bases);
  if (above.some(defines)) return undefined;
  const nearby = [textAbove(document, call.block), ...Object.values(textAround(document, call.span))].join('\n');
  const others = allTaskFiles(workspace, call.runner).filter(
    (path) => isInside(file.folder, path) || nearby.includes(nameOf(parentOf(path))),
  );
  if (others.some(defines)) return undefined;
  return above[0] ?? (others.length === 1 ? others[0] : undefined);
}

/** The scripts, targets and recipes that a file tells the agent to run and that the project does not define. */
export function missingTasksIn(workspace: Workspace, file: ContextFile, document: Document): MissingTask[] {
  const calls = file.isOutside || file.layer === 1 ? [] : taskCallsOf(document);
  if (calls.length === 0) return [];
  const bases = basesOf(workspace, file);
  const missing = calls.flatMap((call) => {
    const taskFile = lackingFile(workspace, file, document, bases, call);
    return taskFile ? [{ call, taskFile }] : [];
  });
  if (missing.length === 0) return [];
  const countOf = (some: readonly TaskCall[]): number => new Set(some.map(({ task }) => task)).size;
  const missingCount = countOf(missing.map(({ call }) => call));
  // Skills, commands and templates are often written for any project, and then few of their commands fit this one.
  const isAboutProject =
    INSTRUCTION_KINDS.includes(file.kind) && !file.isSample
      ? true
      : countOf(calls) >= missingCount * 4 && parentOf(file.path) !== file.folder;
  return isAboutProject
    ? missing.filter(({ call }) => !isPlaceholder(call.task) && !isCalled(document, call, 'absent'))
    : [];
}
