import fs from 'node:fs';
import path from 'node:path';
import { packageExtension } from '../../../scripts/vsix';
import { runBrowserFile } from './browser';
import { installEditor, VERSIONS } from './editors';
import { runHostFile } from './run-host';
import { report, sum, type Tally } from './tally';

const RUNNERS = { host: runHostFile, browser: runBrowserFile };

function findSuites(filters: string[]) {
  const suites = Object.entries(RUNNERS).flatMap(([kind, run]) => {
    const folder = path.join(__dirname, '..', kind);
    return fs.readdirSync(folder).map((name) => ({ id: `${kind}/${name}`, file: path.join(folder, name), run }));
  });
  return suites.filter(({ id }) => filters.length === 0 || filters.some((filter) => id.includes(filter)));
}

/** Packages the extension and runs the files whose names hold one of `filters`, on each version of the editor. */
export async function runEditorSuites(filters: string[] = [], version = ''): Promise<Tally> {
  const suites = findSuites(filters);
  const versions = VERSIONS.filter(({ vscode }) => vscode.startsWith(version));
  if (suites.length === 0 || versions.length === 0) throw new Error('No editor test matches.');
  const vsix = await packageExtension();
  const tallies: Tally[] = [];
  for (const wanted of versions) {
    const editor = await installEditor(wanted);
    for (const { id, file, run } of suites) {
      tallies.push(await report(`VS Code ${editor.version} ${id}`, run(editor, vsix, file)));
    }
  }
  return sum(tallies);
}
