// npm test. Every stage runs, whatever the others did. The linter and the type checker count as one test each.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { finish, runEditorSuites, type Tally } from './editor/support/run-suites';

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

async function main() {
  const total = { passed: 0, failed: 0 };
  const stages = [() => script('lint'), () => script('typecheck'), vitest, () => runEditorSuites()];
  for (const stage of stages) {
    const { passed, failed } = await (async () => stage())().catch((error) => {
      console.error(error);
      return ONE_FAILURE;
    });
    total.passed += passed;
    total.failed += failed;
  }
  finish(total);
}

void main();
