import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DEMO_FILES } from './demo-project';

/** Unpacks the demo into a new temp folder, which stands for its user's home. */
export function unpackDemo(): { readonly home: string; readonly project: string } {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'context-layers-demo-')));
  const project = join(home, 'bookshop');
  for (const [name, text] of Object.entries(DEMO_FILES)) {
    const path = name.startsWith('~/') ? join(home, name.slice(2)) : join(project, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  // With no environment, because npm may run this inside a git hook or clone that sets GIT_DIR.
  execFileSync('git', ['init', '-q'], { cwd: project, env: { PATH: process.env.PATH } });
  return { home, project };
}
