// npm start: opens a demo project in VS Code, in a profile of its own that holds the packaged extension.
import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { unpackDemo } from './demo-folder';
import { findProgram } from './programs';
import { packageExtension } from './vsix';

const { home, project } = unpackDemo();
// The demo has its own global file, which this variable puts in place of the user's.
const env = { ...process.env, CLAUDE_CONFIG_DIR: join(home, '.claude') };

function openInEditor(code: string, vsix: string): void {
  const profile = ['--user-data-dir', join(home, 'editor'), '--extensions-dir', join(home, 'editor', 'extensions')];
  // On Windows `code` is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  const quoted = (word: string): string => (shell ? `"${word}"` : word);
  const run = (...args: string[]): unknown =>
    execFileSync(quoted(code), [...profile, ...args].map(quoted), { stdio: 'inherit', env, shell });
  run('--install-extension', vsix);
  run('--new-window', project, join(project, 'CLAUDE.md'));
}

function printInTerminal(): void {
  console.log('\nVS Code (`code`) is not on PATH, so here is the demo on the command line.');
  for (const command of ['check', 'show']) {
    console.log(`\n$ context-layers ${command}`);
    const options = { cwd: project, stdio: 'inherit', env: { ...env, HOME: home, USERPROFILE: home } } as const;
    const { status } = spawnSync(process.execPath, [resolve('dist/cli.js'), command], options);
    // 1 only says that the demo has errors.
    if (status !== 0 && status !== 1) process.exitCode = 1;
  }
}

void packageExtension().then((vsix) => {
  const code = findProgram('code', 'code-insiders', 'codium');
  if (code) openInEditor(code, vsix);
  else printInTerminal();
  console.log(`\nThe demo project: ${project}\nThe extension:    ${vsix}`);
});
