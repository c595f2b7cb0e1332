import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, findingsOf, open, runCommand, test, uriOf, writeFiles } from '../support/host';

const clipboard = () => vscode.env.clipboard.readText();

test('a scratch prompt is checked, completed and copied expanded', async () => {
  writeFiles({ 'src/cart.py': 'def total():\n    return 0\n\n\ndef empty():\n    return []\n' });
  await runCommand('newPrompt');
  const editor = vscode.window.activeTextEditor!;
  const { uri } = editor.document;
  assert.equal(uri.scheme, 'untitled');
  await editor.edit((edit) =>
    edit.insert(new vscode.Position(0, 0), '审查@file:src/cart.py:5-6，对比 @file:gone.py\n'),
  );
  await eventually(() =>
    assert.deepEqual(
      findingsOf(uri).map(({ rule }) => rule),
      ['reference/at-missing'],
    ),
  );

  const position = new vscode.Position(0, '审查@file:src/ca'.length);
  const list = await vscode.commands.executeCommand<vscode.CompletionList>(
    'vscode.executeCompletionItemProvider',
    uri,
    position,
    undefined,
    5,
  );
  assert.match(list.items.find(({ insertText }) => insertText === '@file:src/cart.py')?.detail ?? '', /~\d+ tokens/);

  const links = await vscode.commands.executeCommand<vscode.DocumentLink[]>('vscode.executeLinkProvider', uri);
  assert.deepEqual(
    links.map(({ target }) => [target?.fsPath, target?.fragment]),
    [[uriOf('src/cart.py').fsPath, 'L5']],
  );

  await runCommand('copyExpandedPrompt');
  assert.match(await clipboard(), /```python\ndef empty\(\):\n {4}return \[\]\n```/);
});

test("a selection is copied in the syntax of the project's agent", async () => {
  const editor = await open('src/cart.py');
  editor.selection = new vscode.Selection(0, 0, 2, 0);
  await runCommand('copyAsReference');
  assert.equal(await clipboard(), '@file:src/cart.py:1-2');

  writeFiles({ 'CLAUDE.md': '# Shop\n' });
  await eventually(async () => {
    await runCommand('copyAsReference', uriOf('src'), [uriOf('src'), uriOf('src/cart.py')]);
    assert.equal(await clipboard(), '@src/ @src/cart.py');
  });
});
