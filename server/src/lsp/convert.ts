import {
  CreateFile,
  type Location,
  type Range,
  RenameFile,
  TextDocumentEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { groupBy } from '../common/collections';
import type { Span } from '../common/span';
import { type Document, documentAt } from '../document/document';
import { type Change, withLineEndsOf } from '../workspace/changes';
import type { Workspace } from '../workspace/workspace';
import type { Server } from './server';

export function rangeOf(document: Document, { start, end }: Span): Range {
  return { start: document.lines().positionAt(start), end: document.lines().positionAt(end) };
}

export function spanOf(document: Document, { start, end }: Range): Span {
  return { start: document.lines().offsetAt(start), end: document.lines().offsetAt(end) };
}

export function locationOf(server: Server, workspace: Workspace, path: string, span: Span): Location {
  return { uri: server.uriOf(path), range: rangeOf(documentAt(workspace, path), span) };
}

/** One undoable edit. It asks for no confirmation: VS Code would show it with every change unticked. */
export function workspaceEditOf(server: Server, workspace: Workspace, changes: readonly Change[]): WorkspaceEdit {
  const textEdits = (path: string, edits: readonly { span: Span; text: string }[]): TextDocumentEdit => {
    const document = documentAt(workspace, path);
    const uri = server.uriOf(path);
    return TextDocumentEdit.create(
      { uri, version: server.documents.get(uri)?.version ?? null },
      edits.map(({ span, text }) => ({
        range: rangeOf(document, span),
        newText: withLineEndsOf(document.text, text),
      })),
    );
  };
  // All edits of one file go together, since each of their spans counts in the original text.
  const steps = groupBy(changes, (change) => (change.kind === 'edit' ? change.path : change));
  const documentChanges = [...steps.values()].flatMap((group): NonNullable<WorkspaceEdit['documentChanges']> => {
    const [change] = group as [Change];
    if (change.kind === 'edit')
      return [
        textEdits(
          change.path,
          group.filter((each) => each.kind === 'edit'),
        ),
      ];
    if (change.kind === 'rename') return [RenameFile.create(server.uriOf(change.path), server.uriOf(change.newPath))];
    if (change.kind === 'make-read-only') return [];
    const created = CreateFile.create(server.uriOf(change.path));
    return [created, textEdits(change.path, [{ span: { start: 0, end: 0 }, text: change.text }])];
  });
  return { documentChanges };
}
