// npm test. Every stage runs, whatever the others did. The linter and the type checker count as one test each.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runEditorSuites } from './editor/support/run-suites';
import { finish, sum, type Tally } from './editor/support/tally';

const ONE_FAILURE = { passed: 0, failed: 1 };

const succeeds = (command: string) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

const script = (name: string): Tally => (succeeds(`npm run ${name}`) ? { passed: 1, failed: 0 } : ONE_FAILURE);

function vitest(): Tally {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-'));
  const file = path.join(folder, 'vitest.json');
  try {
    const isGreen = succeeds(`vitest run --reporter=default --reporter=json --outputFile="${file}"`);
    const { numPassedTests, numFailedTests } = JSON.parse(fs.readFileSync(file, 'utf8'));
    // A file that cannot be loaded fails the run without failing a test.
    return { passed: numPassedTests, failed: isGreen ? 0 : Math.max(numFailedTests, 1) };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const STAGES = [() => script('lint'), () => script('typecheck'), vitest, () => runEditorSuites()];

async function main() {
  const tallies: Tally[] = [];
  for (const stage of STAGES) {
    try {
      tallies.push(await stage());
    } catch (error) {
      console.error(error);
      tallies.push(ONE_FAILURE);
    }
  }
  finish(sum(tallies));
}

void main();
