// `npm run record`. Exit code: 0 no difference, 1 differences, 2 could not run.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { install } from './install';
import { demandNamespaces, runOffline } from './offline';
import { readOptions } from './options';

/** A tmpfs, whose order of entries can be arranged, with no project or context file above it. */
const CASE_FOLDER = '/dev/shm';

const { installs, drivers, seed } = readOptions();
const folder = installs ? path.resolve(installs) : fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-agents-'));
try {
  demandNamespaces();
  install(folder, drivers);
  const args = [...process.argv.slice(2), '--installs', folder, '--seed', seed];
  process.exitCode = runOffline(path.join(__dirname, 'replay.ts'), args, { ...process.env, TMPDIR: CASE_FOLDER });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  if (!installs) fs.rmSync(folder, { recursive: true, force: true });
}
