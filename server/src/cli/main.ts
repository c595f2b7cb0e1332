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

const cwd = fromNativePath(process.cwd(), process.platform);

void runCli(process.argv.slice(2), diskHost({ trusted: true }), cwd, streams).then((code) => {
  process.exitCode = code;
});
