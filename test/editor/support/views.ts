// Locators for the extension's own views.
import type { Page } from 'playwright-core';
import type { Window } from './window';

export const treeRow = (page: Page, name: RegExp) => page.locator('.sidebar').getByRole('treeitem', { name });

export const showTree = (page: Page) => page.locator('.activitybar').getByLabel('Context Layers').first().click();

/** Webviews count in the order in which they were opened. */
export const webviewOf = (page: Page, index = 0) =>
  page.frameLocator('iframe.webview').nth(index).frameLocator('#active-frame');

/** Opens the Effective Context panel, and gives its page. */
export async function showPanel({ page, command }: Window) {
  await command('Context Layers: Show Effective Context');
  const panel = webviewOf(page);
  await panel.locator('h1').waitFor();
  return panel;
}
