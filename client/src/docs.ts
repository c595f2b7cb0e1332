// Opens the manual that is bundled in the extension, so that it works offline and matches the installed version.
import { readdir, readFile } from 'node:fs/promises';
import { join, normalize } from 'node:path';
import * as vscode from 'vscode';
import type { Extension } from './extension';

const SCHEME = 'context-layers-docs';

/** Opens the `##` section of this name. A preview cannot be told where to scroll, so it gets only that section. */
export async function openDocs(heading: string, pageOrFolder: string): Promise<void> {
  const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${heading}.md`, query: pageOrFolder });
  await vscode.commands.executeCommand('markdown.showPreviewToSide', uri);
}

function sectionOf(page: string, heading: string): string | undefined {
  const lines = page.split(/\r?\n/);
  const start = lines.indexOf(`## ${heading}`);
  if (start < 0) return undefined;
  // Examples are fenced with four backticks, and have headings of their own.
  let isInExample = false;
  const end = lines.findIndex((line, index) => {
    if (line.startsWith('````')) isInExample = !isInExample;
    return index > start && !isInExample && line.startsWith('## ');
  });
  const section = lines.slice(start, end < 0 ? undefined : end).join('\n');
  // The preview would drop the name of each example file.
  return section.replace(/^````\w* title="(.+)"$/gm, '\n`$1`\n\n$&');
}

async function findSection(folder: string, heading: string, pageOrFolder: string): Promise<string> {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => name.endsWith('.md') && name.startsWith(normalize(pageOrFolder)),
  );
  const pages = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return (
    pages.map((page) => sectionOf(page, heading)).find(Boolean) ?? vscode.l10n.t('The manual has no entry for this.')
  );
}

export function registerDocs({ context, subscriptions, command }: Extension): void {
  subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ path, query }) =>
        findSection(context.asAbsolutePath('docs'), path.slice(1, -'.md'.length), query),
    }),
  );
  command('openRuleDoc', (rule: string) => openDocs(rule, 'rules/'));
}
