import type { Message } from '../common/message';
import { nameOf } from '../common/paths';
import type { Span } from '../common/span';
import { isSuppressed } from '../document/suppressions';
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
  // What the user has silenced as a finding is not done behind their back.
  const isReported = (rule: string, span: Span): boolean =>
    !isIgnored && (rules[rule] ?? rules.memory) !== 'off' && !isSuppressed(document, rule, span);
  const ifReported = (rule: string, entries: Entry[]): Entry[] =>
    entries[0] && isReported(rule, entries[0].span) ? entries : [];
  // A dated log has had its day. A standing file that has expired wants an update, which only its owner can give.
  const expiry = findDates(nameOf(path)).length > 0 ? expiryOf(workspace, path, document) : undefined;
  if (expiry && isReported('memory/expired', expiry.span)) return [archiveFile(workspace, path)];
  const old = ifReported('memory/window', entriesOutsideWindow(workspace, path, document));
  const surplus = ifReported('memory/finished-items', surplusFinishedItems(project, file));
  const finished = surplus.length > 0 && isTaskStack(project, file) ? surplus : [];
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
