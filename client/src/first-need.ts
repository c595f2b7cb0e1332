// Starts the server at the first sign that it has work. The server decides what a context file is; this only errs wide.
import * as vscode from 'vscode';
import { isMarkdown } from './documents';
import type { Extension } from './extension';

const NAMES = 'CLAUDE CLAUDE.local AGENTS AGENTS.override .hermes HERMES GEMINI SOUL IDENTITY MEMORY SKILL skill';
const AGENT_FOLDERS = '.claude .codex .cursor .gemini .opencode .agents .hermes .openclaw .copilot .context';

// VS Code's globs cannot nest braces.
const SIGNS = `{${[
  ...NAMES.split(' ').map((name) => `${name}.md`),
  ...AGENT_FOLDERS.split(' ').map((folder) => `${folder}/**`),
  ...['claude.md', 'agents.md', 'AGENT.md', '.cursorrules', '.context-layers.json', 'opencode.json'],
  ...['*.prompt.md', '*.instructions.md', '*.agent.md', 'copilot-instructions.md'],
]
  .map((sign) => `**/${sign}`)
  .join(',')}}`;

/** The search does not read .gitignore, and these can hold more files than the project. */
const NOT_THE_PROJECT = ['node_modules', '.git', '.venv', 'venv', 'target', 'vendor'];

const REFERENCE = /@(?:file|folder|git|url):/;

function isOutsideProject(uri: vscode.Uri): boolean {
  return vscode.workspace
    .asRelativePath(uri, false)
    .split('/')
    .some((name) => NOT_THE_PROJECT.includes(name));
}

export function registerFirstNeed({ server, subscriptions }: Extension): void {
  const start = (): void => {
    listeners.dispose();
    server.client().catch(server.logError);
  };
  const search = async (): Promise<void> => {
    const excluded = `**/{${NOT_THE_PROJECT.join(',')}}/**`;
    if ((await vscode.workspace.findFiles(SIGNS, excluded, 1)).length > 0) start();
  };
  const inspect = (document: vscode.TextDocument): void => {
    const isNamed = vscode.languages.match({ scheme: 'file', pattern: SIGNS }, document) > 0;
    if (isNamed || (isMarkdown(document) && REFERENCE.test(document.getText()))) start();
  };
  const watcher = vscode.workspace.createFileSystemWatcher(SIGNS, false, true, true);
  const listeners = vscode.Disposable.from(
    watcher,
    watcher.onDidCreate((uri) => isOutsideProject(uri) || start()),
    vscode.workspace.onDidChangeWorkspaceFolders(search),
    vscode.workspace.onDidOpenTextDocument(inspect),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.some(({ text }) => text.includes(':'))) inspect(document);
    }),
  );
  subscriptions.push(listeners);
  vscode.workspace.textDocuments.forEach(inspect);
  if (!server.isStarted) search().catch(server.logError);
}
