import { type CodeAction, CodeActionKind, type WorkspaceEdit } from 'vscode-languageserver';
import type { Span } from '../common/span';
import { extractSectionFixes } from '../rules/move-fixes';
import { sectionAt } from '../upkeep/passage';
import { refusalOf } from '../workspace/apply';
import { workspaceEditOf } from './convert';
import type { Located, Server } from './server';

/** The ways to extract the section around an offset, each one undoable edit. */
export function extractionsAt(
  server: Server,
  { project, file, document }: Located,
  offset: number,
): { title: string; edit: WorkspaceEdit }[] {
  const section = sectionAt(document, offset);
  if (!section || file?.layer === undefined || file.layer === 4) return [];
  return extractSectionFixes({ project, file, document }, section).flatMap((fix) => {
    const changes = fix.changes();
    if (refusalOf(project.workspace, changes)) return [];
    return [{ title: server.say(fix.title), edit: workspaceEditOf(server, project.workspace, changes) }];
  });
}

/** Only on a heading, so that the light bulb does not follow the cursor through the whole file. */
export function extractActions(server: Server, located: Located, { start }: Span): CodeAction[] {
  const heading = located.file && sectionAt(located.document, start)?.headingSpan;
  if (!heading || start > heading.end) return [];
  return extractionsAt(server, located, start).map((action) => ({ ...action, kind: CodeActionKind.RefactorExtract }));
}
