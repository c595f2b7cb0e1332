import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { compareText } from '../../server/src/common/collections';
import { lazy } from '../../server/src/common/memo';
import { onDisk } from '../support/tree';
import type { Driver, Session } from './agents/driver';
import { startMock } from './mock';
import { type Case, ROOT } from './recording';

const TIME_LIMIT_MS = 180_000;

const listsNewestFirst = lazy(() => {
  const probe = onDisk({ files: { 'home/older': '', 'home/newer': '' }, cwd: 'home' });
  const folder = fs.opendirSync(probe.home);
  const first = folder.readSync()?.name;
  folder.closeSync();
  probe.remove();
  return first === 'newer';
});

/** Claude Code takes rules in the disk's order. On tmpfs the order of creation can make that the order of names. */
function unpackInOrder(tree: Case) {
  const key = (name: string) => name.replaceAll('/', '\0');
  const files = Object.entries(tree.files).sort(([a], [b]) => compareText(key(a), key(b)));
  return onDisk({ ...tree, files: Object.fromEntries(listsNewestFirst() ? files.reverse() : files) });
}

async function runToEnd(executable: string, args: readonly string[], cwd: string, env: NodeJS.ProcessEnv) {
  const child = spawn(executable, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: TIME_LIMIT_MS });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const [code] = await once(child, 'close');
  if (child.killed) throw new Error(`the agent did not end in time: ${output.slice(-400)}`);
  return { code, output };
}

/** Runs the agent on a case, with none of the user's environment, and hands the requests to `read`. */
export async function capture<Result>(
  driver: Driver,
  executable: string,
  tree: Case,
  read: (session: Session) => Result,
): Promise<Result> {
  const place = unpackInOrder(tree);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-'));
  const touched = (tree.touch ?? []).map(place.at);
  const mock = await startMock(driver, touched);
  try {
    const { args, env } = driver.launch(mock.url, { HOME: place.home, ...place.env });
    const { code, output } = await runToEnd(executable, args, place.cwd, {
      PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin`,
      HOME: place.home,
      PWD: place.cwd,
      TMPDIR: scratch,
      LANG: 'C.UTF-8',
      ...env,
      ...place.env,
    });
    const refusedToStart = code !== 0 && mock.requests.length === 0;
    if (!refusedToStart && mock.requests.length !== touched.length + 1) {
      throw new Error(`exit code ${code} after ${mock.requests.length} requests: ${output.slice(-400)}`);
    }
    const slug = place.expand('${ROOT_SLUG}');
    const scrub = (text: string) => text.replaceAll(place.root, () => ROOT).replaceAll(slug, () => '${ROOT_SLUG}');
    const sourceOf = (file: string) =>
      fs.statSync(place.at(file), { throwIfNoEntry: false })?.isFile()
        ? scrub(fs.readFileSync(place.at(file), 'utf8'))
        : undefined;
    return read({ tree, output, sourceOf, turns: mock.requests.map((body) => JSON.parse(scrub(body))) });
  } finally {
    mock.stop();
    place.remove();
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
