// Opens the manual that is bundled in the extension, so that it works offline and matches the installed version.
import * as vscode from 'vscode';
import type { Extension } from './extension';

const SCHEME = 'context-layers-docs';

/** Opens one `##` section of a page under docs/. A preview cannot be told where to scroll, so it gets only that. */
export async function openDocs(page: string, heading: string): Promise<void> {
  const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${heading}.md`, query: page });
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

export function registerDocs({ context, subscriptions, command }: Extension): void {
  subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      async provideTextDocumentContent({ path, query }) {
        const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'docs', query));
        const page = new TextDecoder().decode(bytes);
        return sectionOf(page, path.slice(1, -'.md'.length)) ?? page;
      },
    }),
  );
  command('openRuleDoc', (rule: string) => openDocs(`rules/${rule.split('/')[0]}.md`, rule));
}
