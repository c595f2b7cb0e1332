import { expect, it } from 'vitest';
import { editorOn } from '../support/in-process';
import { uriOf } from '../support/lsp-client';
import { app, inMemory } from '../support/tree';

it('answers a rename with edits to the unsaved text, and with nothing where no file names it', async () => {
  const { workspace, cwd } = inMemory(app({ 'CLAUDE.md': 'Saved.', 'src/cart.ts': '', 'src/tax.ts': '' }));
  const editor = await editorOn(workspace.host, [cwd]);
  await editor.open(`${cwd}/CLAUDE.md`, 'See `src/cart.ts`.');
  const rename = (name: string) =>
    editor.request('workspace/willRenameFiles', {
      files: [{ oldUri: uriOf(`${cwd}/src/${name}`), newUri: uriOf(`${cwd}/src/bag.ts`) }],
    });
  const range = { start: { line: 0, character: 5 }, end: { line: 0, character: 16 } };
  expect((await rename('cart.ts')).documentChanges).toEqual([
    { textDocument: { uri: uriOf(`${cwd}/CLAUDE.md`), version: 1 }, edits: [{ range, newText: 'src/bag.ts' }] },
  ]);
  expect(await rename('tax.ts')).toBeNull();
});
