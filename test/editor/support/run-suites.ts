import fs from 'node:fs';
import path from 'node:path';
import { packageExtension } from '../../../scripts/vsix';
import { runBrowserFile } from './browser';
import { installEditor, VERSIONS } from './editors';
import { runHostFile } from './run-host';
import type { Result } from './suite';

const RUNNERS = { host: runHostFile, browser: runBrowserFile };

export interface Tally {
  passed: number;
  failed: number;
}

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
  const tally = { passed: 0, failed: 0 };
  for (const wanted of versions) {
    const editor = await installEditor(wanted);
    for (const { id, file, run } of suites) {
      const before = tally.passed + tally.failed;
      const report = ({ name, error }: Result) => {
        tally[error ? 'failed' : 'passed']++;
        console.log(`${error ? 'FAIL' : 'ok  '} VS Code ${editor.version} ${id}: ${name}${error ? `\n${error}` : ''}`);
      };
      try {
        for await (const result of run(editor, vsix, file)) report(result);
        if (tally.passed + tally.failed === before) throw new Error('It has no test.');
      } catch (error) {
        report({ name: 'the file could not be run', error: String((error as Error).stack) });
      }
    }
  }
  return tally;
}

export function finish({ passed, failed }: Tally) {
  console.log(`${passed} passed, ${failed} failed`);
  process.exit(failed > 0 ? 1 : 0);
}
