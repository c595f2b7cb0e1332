import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { type ExpandOptions, expandPrompt } from '../../server/src/references/expand';
import { diskHost } from '../../server/src/workspace/disk';
import type { Host } from '../../server/src/workspace/host';
import { openWorkspace } from '../../server/src/workspace/workspace';
import { app, type FileSpec, inMemory, onDisk } from '../support/tree';

type Options = Partial<ExpandOptions>;

export function expandInMemory(files: Record<string, FileSpec>, prompt: string, options: Options = {}) {
  const { workspace } = inMemory(app(files));
  return expandPrompt({ workspace, folder: workspace.root }, prompt, { language: 'en', ...options });
}

/** A real repository with `files` committed, removed when the test ends. */
export function repository(files: Record<string, FileSpec>) {
  const tree = onDisk(app(files));
  onTestFinished(tree.remove);
  const env = { PATH: process.env.PATH, HOME: tree.home };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: tree.cwd, env, encoding: 'utf8', stdio: 'pipe' });
  const commit = (subject: string) => {
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', subject);
  };
  commit('First');
  const host: Host = { ...diskHost({ trusted: true }), home: tree.home, env: {} };
  return {
    ...tree,
    git,
    commit,
    host,
    write: (file: string, text: string) => fs.writeFileSync(path.join(tree.cwd, file), text),
    expand(
      prompt: string,
      { folder = tree.cwd, using = host, ...options }: Options & { folder?: string; using?: Host } = {},
    ) {
      return expandPrompt({ workspace: openWorkspace(using, folder), folder }, prompt, { language: 'en', ...options });
    },
  };
}

/** A server on the loopback address, closed when the test ends. */
export async function serveLocally(handle: http.RequestListener) {
  const requests: string[] = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url!);
    handle(request, response);
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  return { requests, port, url: `http://127.0.0.1:${port}` };
}
