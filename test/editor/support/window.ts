import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { _electron, type Page } from 'playwright-core';
import type { FileSpec } from '../../support/tree';
import { startCodeServer } from './code-server';
import type { Editor } from './editors';
import { createProfile, type Profile } from './profile';
import { eventually, PATIENCE_MS } from './suite';

export interface Setup {
  /** Paths in the project, a git repository, or starting with `~/`. */
  files: Record<string, FileSpec>;
  /** The file that is open at the start. */
  open?: string;
  /** What the window is on: a folder or a .code-workspace file in the project (default: its root), or nothing. */
  workspace?: string | false;
  settings?: object;
  isRestricted?: boolean;
  /** The display language. The workbench's own text stays English. */
  locale?: string;
}

async function launch(editor: Editor, { args, env, folder }: Profile, { open, workspace = '.', isRestricted }: Setup) {
  const flags = isRestricted ? args : [...args, '--disable-workspace-trust'];
  const target = workspace && path.resolve(folder, workspace);
  const file = open && path.resolve(folder, open);
  if (editor.desktop) {
    const paths = [target, file].filter((given) => typeof given === 'string');
    const app = await _electron.launch({
      executablePath: editor.desktop,
      args: ['--no-sandbox', ...flags, ...paths],
      env,
    });
    return { page: await app.firstWindow(), close: () => app.close() };
  }
  const server = await startCodeServer(editor.cli, flags, env);
  const query = target ? { [target.endsWith('.code-workspace') ? 'workspace' : 'folder']: target } : { ew: 'true' };
  await server.visit(query, file ? { openFile: file } : {});
  return server;
}

/** The workbench is drawn long before it has started, and takes the focus at the end, which would lose a click or a key. */
function hasStarted(page: Page) {
  const marks = () => page.evaluate(() => performance.getEntriesByName('code/didStartWorkbench').length);
  return eventually(async () => assert.ok(await marks()));
}

function controlsOf(page: Page, { folder, home }: Profile) {
  const pathOf = (file: string) => (file.startsWith('~/') ? path.join(home, file.slice(2)) : path.join(folder, file));
  const quickInput = page.locator('.quick-input-widget');
  const pick = (label: string | RegExp) => quickInput.locator('.monaco-list-row', { hasText: label }).first().click();
  /** Tries again, because the workbench closes the box when an editor or view that is still opening takes focus. */
  const quickOpen = (query: string, label: string) =>
    eventually(async () => {
      await page.keyboard.press('Escape');
      await page.keyboard.press('F1');
      await quickInput.locator('input[type=text]').fill(query, { timeout: 5000 });
      await quickInput.locator('.monaco-list-row', { hasText: label }).first().click({ timeout: 10_000 });
    });
  return {
    page,
    pathOf,
    hasStarted: () => hasStarted(page),
    readFile: (file: string) => fs.readFileSync(pathOf(file), 'utf8'),
    /** Clicks a row of the open quick pick. */
    pick,
    /** Runs a command by its title in the palette, such as `Context Layers: New Prompt`. */
    command: (title: string) => quickOpen(`>${title}`, title),
    async openFile(file: string) {
      await quickOpen(pathOf(file), path.basename(file));
      await page.locator(`.editor-group-container.active .monaco-editor[data-uri$="${path.basename(file)}"]`).waitFor();
    },
    /** The visible text of the active editor. */
    async editorText() {
      const lines = page.locator('.editor-group-container.active .editor-instance .view-lines').last();
      return (await lines.innerText()).replaceAll('\u00a0', ' ');
    },
    /** Puts the cursor at the end of the active editor. */
    async goToEnd() {
      await page.locator('.editor-group-container.active .editor-instance .view-lines').first().click();
      await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
    },
    /** Waits until the server has answered, which the status bar shows. */
    ready: () => page.locator('.statusbar-item[id$="contextLayers.tokens"]').waitFor(),
  };
}

export type Window = Awaited<ReturnType<typeof openWindow>>;

/** Opens a new window of the real editor, with the .vsix installed, for Playwright to drive. */
export async function openWindow(editor: Editor, vsix: string, setup: Setup) {
  const profile = createProfile(editor, vsix, setup.files, setup.settings);
  if (setup.locale) profile.setLocale(setup.locale);
  const { page, close } = await launch(editor, profile, setup);
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    ...controlsOf(page, profile),
    async close() {
      await close();
      profile.remove();
    },
  };
}
