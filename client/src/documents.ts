import * as vscode from 'vscode';

/** Newer editors give skills, rules, subagents and prompts language ids of their own. */
const MARKDOWN_LANGUAGES = ['markdown', 'skill', 'instructions', 'chatagent', 'prompt'];

export const MARKDOWN_DOCUMENTS = ['file', 'untitled'].flatMap((scheme) =>
  MARKDOWN_LANGUAGES.map((language) => ({ scheme, language })),
);

export const SETTINGS_DOCUMENTS = [
  '**/{.context-layers.json,opencode.json,opencode.jsonc}',
  '**/{.claude,.codex,.gemini,.hermes}/{settings.json,settings.local.json,config.toml,config.yaml}',
].map((pattern) => ({ scheme: 'file', pattern }));

export function isMarkdown(document: vscode.TextDocument): boolean {
  return vscode.languages.match(MARKDOWN_DOCUMENTS, document) > 0;
}

export function isMarkdownFile(document: vscode.TextDocument): boolean {
  return document.uri.scheme === 'file' && isMarkdown(document);
}

let lastPlace: vscode.Uri | undefined;

/** A path in the project that the user last worked in. The server takes its first project where there is none. */
export function currentPlace(): string | undefined {
  const hasFolders = (vscode.workspace.workspaceFolders?.length ?? 0) > 0;
  const document = vscode.window.activeTextEditor?.document;
  if (!hasFolders) {
    const file = [document, ...vscode.workspace.textDocuments].find((open) => open && isMarkdownFile(open));
    return file?.uri.fsPath;
  }
  const folderOf = (uri?: vscode.Uri): vscode.Uri | undefined => uri && vscode.workspace.getWorkspaceFolder(uri)?.uri;
  lastPlace = folderOf(document?.uri) ?? folderOf(lastPlace);
  return lastPlace?.fsPath;
}
