// For test/editor/browser/*.ts, which use the real editor by keyboard and mouse. Each test gets a new window.
import os from 'node:os';
import path from 'node:path';
import type { Editor } from './editors';
import { type Result, resultOf } from './suite';
import { openWindow, type Setup, type Window } from './window';

export { eventually } from './suite';

interface Test {
  title: string;
  setup: Setup;
  body: (window: Window) => Promise<unknown>;
}

const registered: Test[] = [];
const testsByFile = new Map<string, Test[]>();

export function test(title: string, setup: Setup, body: Test['body']) {
  registered.push({ title, setup, body });
}

async function runTest(editor: Editor, vsix: string, { title, setup, body }: Test) {
  const window = await openWindow(editor, vsix, setup);
  try {
    await window.hasStarted();
    if (setup.open) await window.page.locator('.editor-instance .view-line').first().waitFor();
    await body(window);
  } catch (error) {
    const picture = path.join(os.tmpdir(), `context-layers-${editor.version}-${title.replace(/\W+/g, '-')}.png`);
    await window.page.screenshot({ path: picture }).then(
      () => console.log(`The window at the failure: ${picture}`),
      () => console.log('The window was gone at the failure.'),
    );
    throw error;
  } finally {
    await window.close();
  }
}

export async function* runBrowserFile(editor: Editor, vsix: string, file: string): AsyncGenerator<Result> {
  if (!testsByFile.has(file)) {
    require(file);
    testsByFile.set(file, registered.splice(0));
  }
  for (const found of testsByFile.get(file)!) {
    yield await resultOf(found.title, () => runTest(editor, vsix, found));
  }
}
