import { spawnSync } from 'node:child_process';
import type { Git } from './host';

const TIME_LIMIT_MS = 30_000;
const OUTPUT_LIMIT_BYTES = 256 * 1024 * 1024;

/** A repository's own configuration must not be able to start a program. */
const NO_PROGRAMS = ['--no-pager', '--no-optional-locks', '-c', 'core.fsmonitor=false'];

/** Inside a git hook, GIT_DIR and its kin would point git at another repository. */
function environment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
}

export const systemGit: Git = {
  run(folder, args) {
    const result = spawnSync('git', [...NO_PROGRAMS, '-C', folder, ...args], {
      env: environment(),
      encoding: 'utf8',
      timeout: TIME_LIMIT_MS,
      maxBuffer: OUTPUT_LIMIT_BYTES,
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
    });
    return result.status === 0 ? result.stdout : undefined;
  },
};
