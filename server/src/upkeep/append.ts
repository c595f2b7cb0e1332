import { documentOf } from '../document/document';
import type { Change } from '../workspace/changes';
import type { Workspace } from '../workspace/workspace';

export const LIST_LINE = /^[ \t]*(?:[-+*]|\d{1,9}[.)])[ \t]/;

/** What has to come between a text and the Markdown after it. Two list lines stay one list. */
export function gapBetween(before: string, after: string): string {
  const kept = before.trimEnd();
  if (kept === '') return '';
  const isOneList = LIST_LINE.test(kept.slice(kept.lastIndexOf('\n') + 1)) && LIST_LINE.test(after);
  const present = before.slice(kept.length).split('\n').length - 1;
  return '\n'.repeat(Math.max(0, (isOneList ? 1 : 2) - present));
}

export interface Addition {
  readonly text: string;
  /** The text goes to the end of the section of this name, which is made if the file lacks it. */
  readonly section?: string;
  /** What a new file starts with. */
  readonly preamble?: string;
}

/** Adds Markdown to a file, which need not exist. */
export function appendTo(workspace: Workspace, path: string, { text, section, preamble = '' }: Addition): Change {
  const source = workspace.read(path);
  const sections = source && section ? documentOf(source).outline().sections : [];
  const index = sections.findIndex(({ title }) => title.toLowerCase() === section?.toLowerCase());
  const body = `${section && index < 0 ? `## ${section}\n\n` : ''}${text.trimEnd()}\n`;
  if (!source) return { kind: 'create', path, text: preamble + gapBetween(preamble, body) + body };
  const end = (index < 0 ? undefined : sections[index + 1]?.span.start) ?? source.text.length;
  const before = source.text.slice(0, end);
  const at = end === source.text.length ? end : before.trimEnd().length;
  const added = gapBetween(before.slice(0, at), body) + (at === end ? body : body.trimEnd());
  return { kind: 'edit', path, span: { start: at, end: at }, text: added };
}
