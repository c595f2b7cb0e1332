import { setFlagsFromString } from 'node:v8';
import { fromNativePath } from '../common/paths';
import { diskHost } from '../workspace/disk';
import { runCli } from './run';
import type { Streams } from './terminal';

const { env, stdout } = process;

// `context-layers show | head` closes the pipe early, and that is no failure.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const streams: Streams = {
  isInteractive: stdout.isTTY === true,
  hasColour:
    !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb'),
  out: (text) => void stdout.write(text),
  error: (text) => void process.stderr.write(text),
  input: async () => Buffer.concat(await process.stdin.toArray()),
};

// A run is short: it pays to compile each pattern once and not twice, and to grow the heap in fewer steps.
// This comes last because Node's own modules load more slowly once a flag has changed.
const host = diskHost({ trusted: true });
setFlagsFromString('--no-regexp-tier-up --semi-space-growth-factor=16');

const cwd = fromNativePath(process.cwd(), process.platform);

void runCli(process.argv.slice(2), host, cwd, streams).then((code) => {
  process.exitCode = code;
});
