import type { Message } from '../common/message';
import { nameOf } from '../common/paths';
import { findDates } from '../language/dates';
import type { ContextFile } from '../layers/context-file';
import type { Project } from '../layers/project';
import { applyChanges, refusalOf } from '../workspace/apply';
import type { Change } from '../workspace/changes';
import { settingsFor } from '../workspace/config';
import type { Workspace } from '../workspace/workspace';
import { archiveEntries, archiveFile } from './archive';
import { diffOf } from './diff';
import { type Entry, inTextOrder } from './entries';
import { isLiving, memoryFilesOf } from './memory-files';
import { entriesOutsideWindow, expiryOf, isTaskStack, surplusFinishedItems } from './overdue';

/** The archiving of one file. */
export interface Tidying {
  readonly path: string;
  readonly changes: readonly Change[];
  /** Why it cannot be done. */
  readonly refusal?: Message;
}

/** In order. An entry inside another goes with it. */
function outermost(entries: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries.toSorted((a, b) => inTextOrder(a, b) || b.span.end - a.span.end))
    if (entry.span.start >= (kept.at(-1)?.span.end ?? 0)) kept.push(entry);
  return kept;
}

function changesFor(project: Project, file: ContextFile): Change[] {
  const { workspace } = project;
  const { path } = file;
  const document = project.documentOf(file);
  const { rules, isIgnored } = settingsFor(workspace, path);
  const isOn = (rule: string): boolean => !isIgnored && (rules[`memory/${rule}`] ?? rules.memory) !== 'off';
  // A dated log has had its day. A standing file that has expired wants an update, which only its owner can give.
  if (isOn('expired') && expiryOf(workspace, path, document) && findDates(nameOf(path)).length > 0)
    return [archiveFile(workspace, path)];
  const old = isOn('window') ? entriesOutsideWindow(workspace, path, document) : [];
  const finished = isOn('finished-items') && isTaskStack(project, file) ? surplusFinishedItems(project, file) : [];
  const entries = outermost([...old, ...finished]);
  return entries.length > 0 ? archiveEntries(workspace, path, document, entries) : [];
}

function unreadCause(project: Project, file: ContextFile): Message | undefined {
  const { isTooLarge, source } = project.documentOf(file);
  const label = project.workspace.label(file.path);
  if (!isTooLarge && !source.problem) return undefined;
  return {
    en: `${label} was skipped: it is too large or cannot be read.`,
    zh: `已跳过 ${label}：文件过大或无法读取。`,
  };
}

export function planTidy(project: Project, { includesHome = false } = {}): Tidying[] {
  const { workspace } = project;
  return memoryFilesOf(project)
    .filter((file) => isLiving(workspace, file) && (includesHome || !file.isOutside))
    .map((file) => {
      const changes = changesFor(project, file);
      return { path: file.path, changes, refusal: unreadCause(project, file) ?? refusalOf(workspace, changes) };
    })
    .filter(({ changes, refusal }) => changes.length > 0 || refusal);
}

/** A file that fails costs only its own tidying. */
export function applyTidy(workspace: Workspace, plan: readonly Tidying[]): { written: string[]; failures: Message[] } {
  const results = plan.map(({ changes, refusal }) =>
    refusal ? { written: [], failure: refusal } : applyChanges(workspace, changes),
  );
  return {
    written: results.flatMap(({ written }) => written),
    failures: results.flatMap(({ failure }) => failure ?? []),
  };
}

export function tidyDiff(workspace: Workspace, plan: readonly Tidying[]): string {
  return plan.map(({ changes, refusal }) => (refusal ? '' : diffOf(workspace, changes))).join('');
}
