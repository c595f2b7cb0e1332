import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { extension, test } from '../support/host';

test('the code under test is the installed package', () => {
  assert.match(extension().extensionPath, /editor[\\/]extensions[\\/]context-layers\./);
});

test('Cursor rules open as Markdown', async () => {
  const { languageId } = await vscode.workspace.openTextDocument(vscode.Uri.parse('untitled:rule.mdc'));
  assert.equal(languageId, 'markdown');
});
