import fs from 'node:fs';
import path from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import type { Editor } from './editors';
import { createProfile } from './profile';
import type { Result } from './suite';

// The suite lives in an empty extension, so that the code under test is the installed .vsix.
const EMPTY_EXTENSION = {
  name: 'test-host',
  publisher: 'test',
  version: '0.0.0',
  engines: { vscode: '*' },
  extensionKind: ['workspace'],
};

async function bundleSuite(file: string, folder: string) {
  const outfile = path.join(folder, 'suite.js');
  const contents = `import ${JSON.stringify(file)}; export { run } from './host';`;
  await build({
    stdin: { contents, resolveDir: __dirname },
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(EMPTY_EXTENSION));
  return outfile;
}

export async function* runHostFile(editor: Editor, vsix: string, file: string): AsyncGenerator<Result> {
  const { root, folder, args, remove, ...profile } = createProfile(editor, vsix, {});
  const results = path.join(root, 'results.jsonl');
  const env = { ...profile.env, EDITOR_TEST_RESULTS: results };
  const testHost = path.join(root, 'test-host');
  fs.writeFileSync(results, '');
  try {
    await runTests({
      vscodeExecutablePath: editor.desktop ?? path.join(__dirname, 'launcher.ts'),
      extensionDevelopmentPath: testHost,
      extensionTestsPath: await bundleSuite(file, testHost),
      launchArgs: [folder, ...args],
      extensionTestsEnv: editor.desktop ? env : { EDITOR_TEST_SERVER: JSON.stringify({ cli: editor.cli, args, env }) },
    });
  } finally {
    for (const line of fs.readFileSync(results, 'utf8').split('\n')) if (line) yield JSON.parse(line);
    remove();
  }
}
