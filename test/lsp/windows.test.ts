import { expect, it } from 'vitest';
import { editorOn } from '../support/in-process';
import { app, inMemory } from '../support/tree';

// VS Code writes the drive letter in lower case, with its colon escaped.
const FOLDER = 'file:///c%3A/case/home/app';

it('takes the URIs and paths of VS Code on Windows', async () => {
  const files = {
    '~/.claude/CLAUDE.md': '- Never commit directly to main.\r\n',
    'CLAUDE.md': '- Commit directly to main.\r\n',
    'api/CLAUDE.md': 'Return JSON.\r\n',
  };
  const { workspace, cwd } = inMemory(app(files), { platform: 'win32' });
  const editor = await editorOn(workspace.host, [cwd], { workspaceFolders: [{ uri: FOLDER, name: 'app' }] });
  const [conflict] = editor.diagnostics.get('/c:/case/home/app/CLAUDE.md')!;
  expect(conflict!.relatedInformation![0]!.location.uri).toBe('file:///c%3A/case/home/.claude/CLAUDE.md');

  await editor.connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri: `${FOLDER}/api/CLAUDE.md`, languageId: 'markdown', version: 1, text: 'Return XML.\r\n' },
  });
  const context = await editor.request('contextLayers/effectiveContext', {
    root: 'c:\\case\\home\\app',
    touched: ['api\\orders.ts'],
  });
  expect(context.loaded).toMatchObject([
    { label: '~/.claude/CLAUDE.md' },
    { label: 'CLAUDE.md' },
    { label: 'api/CLAUDE.md', text: expect.stringContaining('XML') },
  ]);
  expect(await editor.request('contextLayers/projects')).toMatchObject([{ root: context.root }]);
});
