import assert from 'node:assert/strict';
import { eventually, test } from '../support/browser';

test('opens a context file', {
  files: { 'CLAUDE.md': '# Shop\n', 'b.md': 'Bee\n' },
  open: 'CLAUDE.md',
}, async (window) => {
  await window.openFile('b.md');
  await window.goToEnd();
  await window.page.keyboard.type('hello');
  await eventually(async () => assert.match(await window.editorText(), /Bee\s+hello/));
  await window.command('View: Close All Editors');
});
