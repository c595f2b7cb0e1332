import { PassThrough } from 'node:stream';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { runCli } from '../../server/src/cli/run';
import { serve } from '../../server/src/lsp/serve';
import type { Host } from '../../server/src/workspace/host';
import { connect } from './lsp-client';

export async function cli({ workspace, cwd }: { workspace: { host: Host }; cwd: string }, ...args: string[]) {
  const result = { out: '', error: '' };
  const code = await runCli(args, workspace.host, cwd, {
    isInteractive: false,
    hasColour: false,
    out(text) {
      result.out += text;
    },
    error(text) {
      result.error += text;
    },
    input: async () => Buffer.alloc(0),
  });
  return { ...result, code, json: () => JSON.parse(result.out) };
}

/** The real server and protocol, over streams in this process. */
export async function editorOn(host: Host, folders: string[], params?: Parameters<typeof connect>[3]) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), () => host);
  const editor = await connect(new StreamMessageReader(down), new StreamMessageWriter(up), folders, params);
  await editor.firstScan;
  return editor;
}
