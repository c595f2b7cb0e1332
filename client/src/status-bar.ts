import * as vscode from 'vscode';
import { SummaryRequest } from '../../server/src/lsp/protocol';
import { currentPlace } from './documents';
import type { Extension } from './extension';
import { followProject } from './refresher';

/** Shows what the chosen agent loads at the start of a session. */
export function registerStatusBar(extension: Extension): void {
  const item = vscode.window.createStatusBarItem('contextLayers.tokens', vscode.StatusBarAlignment.Right, 50);
  item.name = 'Context Layers';
  item.command = 'contextLayers.showEffectiveContext';
  const refresh = followProject(extension, async () => {
    const { agentName, tokens, fileCount } = await extension.request(SummaryRequest, { root: currentPlace() });
    const count = tokens.toLocaleString('en');
    item.text = `$(layers) ${vscode.l10n.t('{0}: ~{1} tokens', agentName, count)}`;
    item.tooltip = vscode.l10n.t(
      '{0} starts with about {1} tokens from your files. Click to see them.',
      agentName,
      count,
    );
    if (fileCount > 0) item.show();
    else item.hide();
    await vscode.commands.executeCommand('setContext', 'contextLayers.hasFiles', fileCount > 0);
  });
  extension.subscriptions.push(item, vscode.window.onDidChangeActiveTextEditor(refresh));
}
