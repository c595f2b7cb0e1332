// What is due for the archive. The findings and `tidy` both ask here.
import { joinPath, nameOf, parentOf } from '../common/paths';
import type { Section } from '../document/blocks';
import type { Document } from '../document/document';
import { dayAt } from '../language/dates';
import type { ContextFile } from '../layers/context-file';
import type { Project } from '../layers/project';
import type { Workspace } from '../workspace/workspace';
import { isNamedByEntry } from './adoption';
import { dayOfSection, type Entry, entriesOf, newestDayIn, smallEntriesOf } from './entries';
import { lastUpdateOf } from './last-update';
import { upkeepOf } from './memory-files';

export const FINISHED_ITEMS_KEPT = 3;

const WORKSPACE_MARKS = ['IDENTITY.md', 'SOUL.md', 'PREFERENCES.md', 'CAPABILITIES.md', 'MEMORY.md', 'memory'];
const TICKED = /^\s*(?:[-+*]|\d+[.)])\s+(?:\[[xX]\]|✅)/;
const LIST_ITEM = /^\s*(?:[-+*]|\d+[.)])\s/;
const OPEN_BOX = /(?:[-+*.)])[ \t]{1,4}\[ \]/;
const DONE_HEADING =
  /^[^a-z\u3400-\u9fff]*(?:(?:recently )?(?:done|completed|finished|archived?|shipped)\b|(?:最近|已经?)(?:完成|归档))/i;

/** An entry with work still open in it is never history. */
function isOpen(document: Document, { span }: Entry): boolean {
  return OPEN_BOX.test(document.slice(span));
}

export function entriesOutsideWindow(workspace: Workspace, path: string, document: Document): Entry[] {
  const { windowDays } = upkeepOf(workspace, path);
  if (windowDays === undefined) return [];
  const today = dayAt(workspace.host.now());
  const firstDay = today - windowDays;
  // A date to come, such as when a certificate expires, says nothing of an entry's age.
  const dayOf = ({ day, span }: Entry): number | undefined =>
    day !== undefined && day > today ? newestDayIn(document.slice(span), today) : day;
  return entriesOf(document).filter((entry) => (dayOf(entry) ?? firstDay) < firstDay && !isOpen(document, entry));
}

function isDoneSection(section: Section | undefined): boolean {
  return section !== undefined && DONE_HEADING.test(section.title.slice(0, 100));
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
  const finished = smallEntriesOf(document).filter((entry) => {
    const text = document.slice(entry.span);
    return (TICKED.test(text) || (LIST_ITEM.test(text) && isDoneSection(entry.section))) && !isOpen(document, entry);
  });
  const dayOf = (entry: Entry): number | undefined =>
    newestDayIn(document.slice(entry.span)) ?? (entry.section && dayOfSection(entry.section));
  const ranked = finished.map((entry) => ({ entry, day: dayOf(entry) ?? 0 })).sort((a, b) => b.day - a.day);
  return ranked
    .slice(FINISHED_ITEMS_KEPT)
    .map(({ entry }) => entry)
    .sort((a, b) => a.span.start - b.span.start);
}

/** Set when the file has outlived the time to live that the configuration gives it. */
export function expiryOf(
  workspace: Workspace,
  path: string,
  document: Document,
): { age: number; ttlDays: number } | undefined {
  const { ttlDays } = upkeepOf(workspace, path);
  if (ttlDays === undefined) return undefined;
  const age = dayAt(workspace.host.now()) - lastUpdateOf(workspace, path, document);
  return age > ttlDays ? { age, ttlDays } : undefined;
}
