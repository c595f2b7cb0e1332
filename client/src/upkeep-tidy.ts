import * as vscode from 'vscode';
import { TidyPreviewRequest, TidyRequest } from '../../server/src/lsp/protocol-upkeep';
import type { Extension } from './extension';
import { tell, warnOf } from './notifications';
import { chooseRoot, labelsOf } from './upkeep-outcome';

const PREVIEW = vscode.Uri.parse('context-layers-tidy:/tidy.diff');

function closePreview(): Thenable<boolean> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return vscode.window.tabGroups.close(
    tabs.filter(({ input }) => input instanceof vscode.TabInputText && input.uri.scheme === PREVIEW.scheme),
  );
}

export function registerTidy(extension: Extension): void {
  let shown = '';
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const provider = { onDidChange: changed.event, provideTextDocumentContent: () => shown };
  extension.subscriptions.push(changed, vscode.workspace.registerTextDocumentContentProvider(PREVIEW.scheme, provider));

  const confirm = async (diff: string): Promise<boolean> => {
    shown = diff;
    changed.fire(PREVIEW);
    await vscode.window.showTextDocument(PREVIEW);
    const archive = vscode.l10n.t('Archive');
    const question = vscode.l10n.t('Move these entries to archive/? Nothing is deleted.');
    const answer = await vscode.window.showInformationMessage(question, archive, vscode.l10n.t('Cancel'));
    await closePreview();
    return answer === archive;
  };

  // `write` skips the preview, as it does on the command line, for a key binding or a task.
  extension.command('tidyMemory', async (given: { write?: boolean } = {}) => {
    const root = await chooseRoot();
    if (!root) return;
    const { diff, problems } = await extension.request(TidyPreviewRequest, { root });
    warnOf(problems);
    if (!diff && problems.length === 0) tell(vscode.l10n.t('Nothing to archive.'));
    if (!diff || !(given.write || (await confirm(diff)))) return;
    const written = await extension.request(TidyRequest, { root, diff });
    if (written.files.length > 0) tell(vscode.l10n.t('Wrote {0}.', labelsOf(written)));
    warnOf(written.problems);
  });
}
