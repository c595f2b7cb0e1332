// Answers in a hover at the cursor, which wraps long reasons and closes by itself.
import * as vscode from 'vscode';
import { WhyRequest } from '../../server/src/lsp/protocol';
import type { WhyAnswer } from '../../server/src/views/types';
import { isMarkdownFile } from './documents';
import type { Extension } from './extension';
import { escapeMarkdown } from './markdown';
import { tell } from './notifications';
import { STATE_ICONS } from './states';

function describe({
  name,
  state,
  stateLabel,
  detail,
  remedy,
  effect,
}: WhyAnswer['agents'][number]): vscode.MarkdownString {
  const head = `$(${STATE_ICONS[state].icon}) **${escapeMarkdown(name)}** · ${escapeMarkdown(stateLabel)}`;
  const lines = [detail, remedy, effect?.label].flatMap((line) => (line ? escapeMarkdown(line) : []));
  return new vscode.MarkdownString([head, ...lines].join('  \n'), true);
}

export function registerWhy(extension: Extension): void {
  let shown: vscode.Disposable | undefined;
  extension.command('why', async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isMarkdownFile(editor.document)) {
      tell(vscode.l10n.t('Put the cursor on a line of a saved Markdown file.'));
      return;
    }
    const { document } = editor;
    const { line } = editor.selection.active;
    const { agents } = await extension.request(WhyRequest, { path: document.uri.fsPath, line: line + 1 });
    const hover = new vscode.Hover(agents.map(describe), document.lineAt(line).range);
    const forget = (): void => shown?.dispose();
    forget();
    shown = vscode.Disposable.from(
      vscode.languages.registerHoverProvider(document.languageId, {
        provideHover: (hovered, position) => (hovered === document && position.line === line ? hover : undefined),
      }),
      vscode.window.onDidChangeTextEditorSelection(forget),
      vscode.workspace.onDidChangeTextDocument((change) => change.document === document && forget()),
    );
    await vscode.commands.executeCommand('editor.action.showHover');
  });
  extension.subscriptions.push({ dispose: () => shown?.dispose() });
}
