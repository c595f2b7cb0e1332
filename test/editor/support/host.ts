// For test/editor/host/*.ts, which run inside the extension host, beside the installed .vsix.
// Each file gets a new window on an empty git repository, with an empty home folder. Its tests run in order.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';
import { resultOf } from './suite';

export { eventually } from './suite';

const tests: [string, () => unknown][] = [];

export function test(title: string, body: () => unknown) {
  tests.push([title, body]);
}

export const extension = () => vscode.extensions.getExtension(`${publisher}.${name}`)!;

/** Takes a path in the project, or one that starts with `~/`. */
export function uriOf(file: string) {
  if (file.startsWith('~/')) return vscode.Uri.file(path.join(os.homedir(), file.slice(2)));
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0]!.uri, file);
}

export function writeFiles(files: Record<string, string>) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(uriOf(file).fsPath), { recursive: true });
    fs.writeFileSync(uriOf(file).fsPath, text);
  }
}

export const readFile = (file: string) => fs.readFileSync(uriOf(file).fsPath, 'utf8');

export const open = (file: string) => vscode.window.showTextDocument(uriOf(file), { preview: false });

/** Runs `contextLayers.<command>`. */
export const runCommand = <T>(command: string, ...args: unknown[]) =>
  vscode.commands.executeCommand<T>(`contextLayers.${command}`, ...args);

/** Our diagnostics, each with its rule id. */
export function findingsOf(file: string | vscode.Uri) {
  return vscode.languages
    .getDiagnostics(typeof file === 'string' ? uriOf(file) : file)
    .filter(({ source }) => /context.layers/i.test(source ?? ''))
    .map((found) => ({ ...found, rule: String(typeof found.code === 'object' ? found.code.value : found.code) }));
}

/** Called by VS Code. */
export async function run() {
  await extension().activate();
  for (const [title, body] of tests) {
    fs.appendFileSync(process.env.EDITOR_TEST_RESULTS!, `${JSON.stringify(await resultOf(title, body))}\n`);
  }
}
