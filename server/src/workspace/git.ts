// Git runs without a shell, and a repository's own configuration must not be able to make it start a program.
import { type ExecFileOptions, execFile, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import type { Git, PatchQuery, PatchResult } from './host';

export const GIT_TIME_LIMIT_MS = 30_000;
export const PATCH_LIMIT_BYTES = 4 * 1024 * 1024;
/** For listing files, which can be done without git. */
const QUERY_LIMIT_MS = 5_000;
const OUTPUT_LIMIT_BYTES = 256 * 1024 * 1024;

const NO_PROGRAMS = [
  '--no-pager',
  '--no-optional-locks',
  '-c',
  'core.fsmonitor=false',
  '-c',
  'log.showSignature=false',
];

/** Refreshing the index would run a hook. */
const PATCH_SETTINGS = ['diff.autoRefreshIndex=false', 'core.quotePath=false'];

/** No external diff, text conversion or look into submodules, and one layout whatever the configuration says. */
const PATCH_OPTIONS = [
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=dirty',
  '--submodule=short',
  '--no-color',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--relative',
];

type ProcessOptions = ExecFileOptions & { readonly encoding: 'utf8' };

function processOptions(maxBuffer: number, timeout: number): ProcessOptions {
  // Inside a git hook, GIT_DIR and its kin would point git at another repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  return {
    // A partial clone fetches missing objects through a program that its configuration names.
    env: { ...Object.fromEntries(inherited), GIT_ALLOW_PROTOCOL: 'none' },
    // Windows looks for a program in the current folder first, and that may be the project.
    cwd: dirname(process.execPath),
    encoding: 'utf8',
    timeout,
    maxBuffer,
    killSignal: 'SIGKILL',
    windowsHide: true,
  };
}

function runSync(
  folder: string,
  args: readonly string[],
  maxBuffer: number,
  timeout: number,
): SpawnSyncReturns<string> {
  return spawnSync('git', [...NO_PROGRAMS, '-C', folder, ...args], processOptions(maxBuffer, timeout));
}

/** No option turns filters off, so each is emptied by name. `undefined` where that cannot be done. */
function settingsAgainstFilters(folder: string, timeLimitMs: number): string[] | undefined {
  const query = ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'];
  const { status, stdout } = runSync(folder, query, PATCH_LIMIT_BYTES, timeLimitMs);
  // Status 1 means that there is none. `-c` cannot name a key that holds `=` or is not UTF-8.
  if ((status !== 0 && status !== 1) || /[=\uFFFD]/.test(stdout)) return undefined;
  const keys = stdout.split('\0').slice(0, -1);
  return keys.map((key) => (key.endsWith('.required') ? `${key}=false` : `${key}=`));
}

function patchArguments({ folder, repository, command }: PatchQuery, timeLimitMs: number): string[] | undefined {
  const filters = settingsAgainstFilters(folder, timeLimitMs);
  const settings = filters && [...PATCH_SETTINGS, ...filters].flatMap((setting) => ['-c', setting]);
  // Without --work-tree, core.worktree could point the comparison at any folder.
  return settings && [...settings, `--work-tree=${repository}`, ...command, ...PATCH_OPTIONS];
}

function failureOf(code: unknown, isKilled: boolean, stderr: string): PatchResult {
  if (code === 'ENOBUFS' || code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return { failure: 'too-large' };
  if (isKilled) return { failure: 'too-slow' };
  return { failure: 'failed', detail: stderr.trim().split('\n')[0] || String(code) };
}

const UNSAFE: PatchResult = { failure: 'cannot-run' };

export function systemGit(timeLimitMs: number = GIT_TIME_LIMIT_MS): Git {
  return {
    run(folder, args) {
      const { status, stdout } = runSync(folder, args, OUTPUT_LIMIT_BYTES, Math.min(timeLimitMs, QUERY_LIMIT_MS));
      return status === 0 ? stdout : undefined;
    },
    runAside: (folder, args) =>
      new Promise((resolve) => {
        const options = processOptions(OUTPUT_LIMIT_BYTES, Math.min(timeLimitMs, QUERY_LIMIT_MS));
        execFile('git', [...NO_PROGRAMS, '-C', folder, ...args], options, (error, stdout) =>
          resolve(error ? undefined : stdout),
        );
      }),
    patchNow(query) {
      const args = patchArguments(query, timeLimitMs);
      if (!args) return UNSAFE;
      const { status, signal, stdout, stderr, error } = runSync(query.folder, args, PATCH_LIMIT_BYTES, timeLimitMs);
      const code = (error as NodeJS.ErrnoException | undefined)?.code;
      return status === 0 && !error ? { text: stdout } : failureOf(code, signal !== null, stderr ?? '');
    },
    async patch(query, signal) {
      const args = patchArguments(query, timeLimitMs);
      if (!args) return UNSAFE;
      const options = { ...processOptions(PATCH_LIMIT_BYTES, timeLimitMs), signal };
      return new Promise((resolve) => {
        execFile('git', [...NO_PROGRAMS, '-C', query.folder, ...args], options, (error, stdout, stderr) =>
          resolve(error ? failureOf(error.code, error.killed ?? false, stderr) : { text: stdout }),
        );
      });
    },
  };
}
