import * as vscode from 'vscode';
import { MentionRequest, VisitedNotification } from '../../server/src/lsp/protocol-references';
import { MARKDOWN_DOCUMENTS } from './documents';
import type { Extension } from './extension';
import { confirmQuietly } from './notifications';
import { registerExpanding } from './references-expand';

async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** Its name makes it a prompt, and its folder is where its paths start. Nothing is written until the user saves. */
async function newPrompt(): Promise<void> {
  const active = vscode.window.activeTextEditor?.document.uri;
  const folder = (active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0];
  for (let number = 1; ; number++) {
    const name = `scratch-${number}.prompt.md`;
    const file = folder && vscode.Uri.joinPath(folder.uri, name);
    const uri = vscode.Uri.from({ scheme: 'untitled', path: file?.path ?? name });
    const isOpen = vscode.workspace.textDocuments.some((document) => document.uri.path === uri.path);
    if (isOpen || (file && (await exists(file)))) continue;
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri));
    return;
  }
}

/** The Explorer passes the clicked item and all that are selected; an editor's menu passes only its file. */
async function copyAsReference(extension: Extension, clicked?: vscode.Uri, selected?: unknown): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const fromExplorer = Array.isArray(selected) && selected.length > 0 ? (selected as vscode.Uri[]) : undefined;
  const uri = clicked ?? editor?.document.uri;
  if (!uri) return;
  const isInEditor = !Array.isArray(selected) && editor?.document.uri.toString() === uri.toString();
  const { code2ProtocolConverter: convert } = await extension.client();
  const mentions = await extension.request(MentionRequest, {
    uris: (fromExplorer ?? [uri]).map((each) => convert.asUri(each)),
    ranges: isInEditor ? editor?.selections.filter(({ isEmpty }) => !isEmpty).map((each) => convert.asRange(each)) : [],
  });
  if (!mentions) return;
  const { text, agentName } = mentions;
  await vscode.env.clipboard.writeText(text);
  const status = agentName ? vscode.l10n.t('Copied for {0}: {1}', agentName, text) : vscode.l10n.t('Copied: {0}', text);
  confirmQuietly(status);
}

function dropProvider(extension: Extension): vscode.DocumentDropEditProvider {
  return {
    async provideDocumentDropEdits(document, position, data, token) {
      const lines = (await data.get('text/uri-list')?.asString())?.split(/\r?\n/) ?? [];
      // In a remote window the list names the files as the window does, by their remote scheme.
      const files = lines.filter((line) => /^(?:file|vscode-remote):/.test(line)).map((line) => vscode.Uri.parse(line));
      const uris = files.map((uri) => (uri.scheme === 'file' ? uri : vscode.Uri.file(uri.path)).toString());
      if (uris.length === 0) return undefined;
      const mentions = await extension.request(MentionRequest, { uris, into: document.uri.toString() }, token);
      if (!mentions) return undefined;
      const { text } = document.lineAt(position);
      const spaceAt = (column: number): string => (/\S/.test(text.charAt(column)) ? ' ' : '');
      const inserted = spaceAt(position.character - 1) + mentions.text + spaceAt(position.character);
      return new vscode.DocumentDropEdit(new vscode.SnippetString().appendText(inserted));
    },
  };
}

/** Visits are kept until the server runs: turning to a file is no reason to start it. */
function reportVisits({ server }: Extension): vscode.Disposable {
  const unsent = new Set<string>();
  const send = (): void => {
    if (!server.isStarted || unsent.size === 0) return;
    const uris = [...unsent];
    unsent.clear();
    server
      .client()
      .then((client) => client.sendNotification(VisitedNotification, { uris }))
      .catch(server.logError);
  };
  const visit = (editor: vscode.TextEditor | undefined): void => {
    if (editor?.document.uri.scheme !== 'file') return;
    const uri = editor.document.uri.toString();
    unsent.delete(uri);
    unsent.add(uri);
    send();
  };
  visit(vscode.window.activeTextEditor);
  return vscode.Disposable.from(vscode.window.onDidChangeActiveTextEditor(visit), server.onChanged(send));
}

/** A hint's count changes with the file that it names, and the editor knows nothing of that. */
async function refreshHints({ server }: Extension): Promise<void> {
  const hints = (await server.client()).getFeature('textDocument/inlayHint');
  for (const { document } of vscode.window.visibleTextEditors)
    hints.getProvider(document)?.onDidChangeInlayHints.fire();
}

export function registerReferences(extension: Extension): void {
  extension.command('newPrompt', newPrompt);
  extension.command('copyAsReference', (clicked?: vscode.Uri, selected?: unknown) =>
    copyAsReference(extension, clicked, selected),
  );
  extension.command('revealFolder', (uri: string) =>
    vscode.commands.executeCommand('revealInExplorer', vscode.Uri.parse(uri)),
  );
  extension.subscriptions.push(
    vscode.languages.registerDocumentDropEditProvider(MARKDOWN_DOCUMENTS, dropProvider(extension)),
    reportVisits(extension),
    extension.server.onChanged(
      ({ isSettled }) => isSettled && refreshHints(extension).catch(extension.server.logError),
    ),
  );
  registerExpanding(extension);
}
