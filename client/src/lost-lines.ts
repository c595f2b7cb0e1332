import * as vscode from 'vscode';
import { LostRangesRequest } from '../../server/src/lsp/protocol';
import { isMarkdownFile } from './documents';
import type { Extension } from './extension';
import { escapeMarkdown } from './markdown';
import { followProject } from './refresher';

/** Dims the text that the chosen agent cuts, blocks or strips. */
export function registerLostLines(extension: Extension): void {
  const dimmed = vscode.window.createTextEditorDecorationType({
    opacity: '0.5',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const dim = async (editor: vscode.TextEditor): Promise<void> => {
    const { document } = editor;
    const { version } = document;
    const isWanted = isMarkdownFile(document) && vscode.workspace.getConfiguration('contextLayers').get('dimLostLines');
    const lost = isWanted ? await extension.request(LostRangesRequest, { path: document.uri.fsPath }) : [];
    // The ranges are for older text, and the edit brings another refresh.
    if (document.version !== version || !vscode.window.visibleTextEditors.includes(editor)) return;
    editor.setDecorations(
      dimmed,
      lost.map(({ range: { start, end }, reason }) => ({
        range: new vscode.Range(start.line, start.character, end.line, end.character),
        hoverMessage: new vscode.MarkdownString(escapeMarkdown(reason)),
      })),
    );
  };
  const refresh = followProject(extension, async () => {
    await Promise.all(vscode.window.visibleTextEditors.map(dim));
  });
  extension.subscriptions.push(
    dimmed,
    vscode.window.onDidChangeVisibleTextEditors(refresh),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('contextLayers') && refresh()),
  );
}
