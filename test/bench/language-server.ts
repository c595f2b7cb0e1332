import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { connect, uriOf } from '../support/lsp-client';
import { CHECK } from './command-line';
import { environment, median, ms, percentile, report, runNode, timed, times } from './measure';
import { proseWriter } from './workspaces';

type Editor = Awaited<ReturnType<typeof start>>;

const TYPED = 'Keep handlers small, and never log tokens. 提交前先跑测试。See `src/m1.ts` for an example. ';
const QUERIES = ['src/m1', 'p12/f12_4', 'pkgjson', 'core/lib/f7', 'd3/f2', 'skill'];

async function start(scratch: string, folder: string) {
  const server = spawn(process.execPath, [path.resolve('dist/server.js'), '--stdio'], {
    env: environment(scratch),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const editor = await connect(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin), [folder]);
  const megabytes = () =>
    Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' })) / 1024);
  return { ...editor, megabytes, stop: () => server.kill() };
}

function longFile() {
  const text = proseWriter()(600);
  return `# Notes\n\n- \n${text.slice(0, text.lastIndexOf('\n', 20_000) + 1)}`;
}

/** Types one character into the third line, which is emptied whenever the sentences are through. */
function keystroke(editor: Editor, file: string, index: number) {
  const column = index % TYPED.length;
  const at = (character: number) => ({ line: 2, character });
  return editor.edit(file, TYPED[column]!, at(2 + column), column === 0 ? at(1_000) : undefined);
}

async function sample(count: number, work: (index: number) => Promise<number>) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

const spread = (results: number[]) => `median ${ms(median(results))}, 95th ${ms(percentile(results, 0.95))}`;

export async function benchEditor(scratch: string, name: string, folder: string, nodeStart: number) {
  const within = (work: string, results: number[], limit: number, figure = percentile(results, 0.95)) =>
    report(
      `${work}, ${name}`,
      `${spread(results)}; ${times(figure / nodeStart)} Node's start`,
      `${limit}×`,
      figure <= nodeStart * limit,
    );
  const began = performance.now();
  const editor = await start(scratch, folder);
  try {
    const file = path.join(folder, 'AGENTS.md');
    await editor.open(file, longFile());
    const first = performance.now() - began;
    await editor.settled();
    report(`Server start, ${name}`, `first diagnostics ${ms(first)}, whole project ${ms(performance.now() - began)}`);

    within('Edit → diagnostics', await sample(300, (index) => timed(() => keystroke(editor, file, index))), 0.5);
    for (const view of ['tree', 'effectiveContext']) {
      const results = await sample(30, async (index) => {
        await keystroke(editor, file, index);
        return timed(() => editor.request(`contextLayers/${view}`, {}));
      });
      within(`${view === 'tree' ? 'Tree' : 'Effective context'} after an edit`, results, 2, median(results));
    }

    const prompt = path.join(folder, 'draft.prompt.md');
    const at = (character: number) => ({ textDocument: { uri: uriOf(prompt) }, position: { line: 0, character } });
    await editor.open(prompt, '');
    const typed = QUERIES.flatMap((query) => Array.from(query, (_, length) => `@file:${query.slice(0, length + 1)}`));
    const completions = await sample(typed.length * 2, async (index) => {
      const text = typed[index % typed.length]!;
      await editor.edit(prompt, text);
      return timed(() => editor.request('textDocument/completion', at(text.length)));
    });
    within('`@file:` completion', completions, 1);
    await editor.edit(prompt, '@file:AGENTS.md');
    report(`Hover, ${name}`, spread(await sample(30, () => timed(() => editor.request('textDocument/hover', at(8))))));
  } finally {
    editor.stop();
  }
}

/** 5,000 edits, then a branch switch that rewrites or removes 10,000 files. It leaves the workspace changed. */
export async function benchEndurance(scratch: string, folder: string) {
  const editor = await start(scratch, folder);
  try {
    const file = path.join(folder, 'AGENTS.md');
    await editor.open(file, longFile());
    const memory = await sample(5, async (round) => {
      for (let index = 0; index < 1_000; index++) await keystroke(editor, file, round * 1_000 + index);
      await editor.settled();
      return editor.megabytes();
    });
    await Promise.all([editor.settled(), editor.close(file)]);
    const tracked = execFileSync('git', ['ls-files'], { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 28 }).split(
      '\n',
    );
    const changes = tracked
      .slice(0, 10_000)
      .map((name, index): [string, 2 | 3] => [
        path.join(folder, name),
        name.endsWith('.ts') && index % 3 === 0 ? 3 : 2,
      ]);
    for (const [changed, type] of changes) {
      if (type === 3) fs.rmSync(changed);
      else fs.appendFileSync(changed, changed.endsWith('.md') ? '\nSee `src/moved.ts`.\n' : '\n');
    }
    const time = await timed(() => editor.changedOnDisk(changes));
    const live = [...editor.diagnostics].flatMap(([at, all]) =>
      all.map(({ range, code, message }) => [at, range.start.line + 1, code, message].join()),
    );
    const fresh = JSON.parse(runNode(scratch, folder, CHECK).stdout).findings.map(
      ({ path: at, line, rule, message }: Record<string, string>) => [at, line, rule, message].join(),
    );
    const isEqual = live.sort().join('\n') === fresh.sort().join('\n');
    const figure = `${memory.join(', ')} MB after each 1,000; switch ${ms(time)}, ${editor.megabytes()} MB; ${live.length} findings, a fresh check ${fresh.length}`;
    report(
      '5,000 edits, then 10,000 files change',
      figure,
      'memory levels off, findings equal',
      isEqual && memory[4]! <= Math.max(...memory.slice(0, 3)) * 1.1,
    );
  } finally {
    editor.stop();
  }
}
