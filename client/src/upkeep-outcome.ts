import * as vscode from 'vscode';
import type { Written } from '../../server/src/lsp/protocol-upkeep';
import { currentPlace } from './documents';
import { tell, warnOf } from './notifications';

export function labelsOf({ files }: Written): string {
  return files.map(({ label }) => label).join(', ');
}

export async function openFirst({ files: [first], problems }: Written): Promise<void> {
  warnOf(problems);
  if (first) await vscode.window.showTextDocument(vscode.Uri.parse(first.uri), { preview: false });
}

/** The folder to write in. With several open and none in use, the user is asked. */
export async function chooseRoot(): Promise<string | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) return void tell(vscode.l10n.t('Open a folder first.'));
  if (folders.length === 1) return folders[0]?.uri.fsPath;
  return currentPlace() ?? (await vscode.window.showWorkspaceFolderPick())?.uri.fsPath;
}
