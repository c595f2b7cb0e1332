// What is due for the archive. The findings and `tidy` both ask here.
import { joinPath, nameOf, parentOf } from '../common/paths';
import type { Span } from '../common/span';
import type { Document } from '../document/document';
import { type Day, dayAt } from '../language/dates';
import type { ContextFile } from '../layers/context-file';
import type { Project } from '../layers/project';
import type { Workspace } from '../workspace/workspace';
import { isNamedByEntry } from './adoption';
import { dayOfEntry, type Entry, entriesOf, inTextOrder, isOpen } from './entries';
import { lastNewsIn } from './entry-dates';
import { finishedItemsOf } from './finished-items';
import { lastUpdateOf, statedUpdateOf } from './last-update';
import { upkeepOf } from './memory-files';

export const FINISHED_ITEMS_KEPT = 3;

const WORKSPACE_MARKS = ['IDENTITY.md', 'SOUL.md', 'PREFERENCES.md', 'CAPABILITIES.md', 'MEMORY.md', 'memory'];

interface DatedEntry extends Entry {
  readonly day: Day;
}

export function entriesOutsideWindow(workspace: Workspace, path: string, document: Document): DatedEntry[] {
  const { windowDays } = upkeepOf(workspace, path);
  if (windowDays === undefined) return [];
  const today = dayAt(workspace.host.now());
  return entriesOf(document).flatMap((entry) => {
    const day = dayOfEntry(document, entry, today) ?? today;
    return day < today - windowDays && !isOpen(document, entry) ? [{ ...entry, day }] : [];
  });
}

/** A repository's own list of projects, which no agent is pointed to, is none of ours. */
export function isTaskStack(project: Project, { path, folder }: ContextFile): boolean {
  const isBeside = (name: string): boolean => project.workspace.kindOf(joinPath(parentOf(path), name)) !== undefined;
  const isInMemory = /memor(?:y|ies)|记忆/.test(nameOf(parentOf(path)));
  return isInMemory || WORKSPACE_MARKS.some(isBeside) || isNamedByEntry(project, folder, nameOf(path));
}

/** The finished items of PROJECTS.md beyond the newest three. Without dates, the newest are taken to be on top. */
export function surplusFinishedItems(project: Project, file: ContextFile): Entry[] {
  if (nameOf(file.path).toLowerCase() !== 'projects.md') return [];
  const document = project.documentOf(file);
  const today = dayAt(project.workspace.host.now());
  const dayOf = ({ span, section }: Entry): Day =>
    lastNewsIn(document.slice(span), today) ?? lastNewsIn(section?.title.slice(0, 200) ?? '', today) ?? 0;
  return finishedItemsOf(document)
    .map((entry) => ({ ...entry, day: dayOf(entry) }))
    .sort((a, b) => b.day - a.day)
    .slice(FINISHED_ITEMS_KEPT)
    .sort(inTextOrder);
}

interface Expiry {
  readonly age: number;
  readonly ttlDays: number;
  /** The date that the file states, or else its first line. */
  readonly span: Span;
}

/** Set when the file has outlived the time to live that the configuration gives it. */
export function expiryOf(workspace: Workspace, path: string, document: Document): Expiry | undefined {
  const { ttlDays } = upkeepOf(workspace, path);
  if (ttlDays === undefined) return undefined;
  const age = dayAt(workspace.host.now()) - lastUpdateOf(workspace, path, document);
  if (age <= ttlDays) return undefined;
  const { start, end } = statedUpdateOf(document) ?? document.firstLine;
  return { age, ttlDays, span: { start, end } };
}
