import { fromNativePath } from '../common/paths';
import { diskHost } from '../workspace/disk';
import { runCli } from './run';
import type { Streams } from './terminal';

const { env, stdout } = process;

// `context-layers show | head` closes the pipe early, and that is no failure.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

let hasWrittenError = false;

const streams: Streams = {
  isInteractive: stdout.isTTY === true,
  hasColour:
    !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && env.TERM !== 'dumb'),
  out: (text) => void stdout.write(text),
  error(text) {
    hasWrittenError = true;
    process.stderr.write(text);
  },
  input: async () => Buffer.concat(await process.stdin.toArray()),
};

const cwd = fromNativePath(process.cwd(), process.platform);

const args = process.argv.slice(2);

void runCli(args, diskHost({ trusted: true }), cwd, streams).then((code) => {
  process.exitCode = code;
  // Left to itself, Node first takes the heap apart and waits for the compiler's threads.
  const isWritten = stdout.writableLength === 0 && !hasWrittenError;
  if (args[0] !== 'lsp' && isWritten) process.exit();
});
