// npm run bench [-- --corpus <folder of repositories>] [--only check,commands,editor,scale,endurance]
// Prints a Markdown table. Every figure is wall time, and every target is a ratio measured in this same run.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { lazy } from '../../server/src/common/memo';
import { benchCorpus, benchLargeCheck, benchOtherCommands, benchScaling, benchSmallCheck } from './command-line';
import { benchEditor, benchEndurance } from './language-server';
import { installPeers, ms, race } from './measure';
import { writeDeep, writeLarge, writeSmall } from './workspaces';

const { values } = parseArgs({ options: { corpus: { type: 'string' }, only: { type: 'string' } } });
const wants = (part: string) => values.only?.split(',').includes(part) ?? true;

async function main(scratch: string) {
  const small = lazy(() => writeSmall(path.join(scratch, 'small')));
  const large = lazy(() => writeLarge(path.join(scratch, 'large')));
  const deep = lazy(() => writeDeep(path.join(scratch, 'deep')));
  const peers = wants('check') ? installPeers(scratch) : undefined;
  const nodeStart = race(scratch, scratch, [['-e', '0']], 31)[0]!;
  console.log(
    `Node ${process.version} starts in ${ms(nodeStart)}. ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}. ${peers?.versions ?? ''}\n`,
  );
  console.log('| Work | Measured | Target |\n|---|---|---|');
  if (peers) {
    benchSmallCheck(scratch, small(), peers);
    benchLargeCheck(scratch, 'large', large(), peers, 600);
    benchLargeCheck(scratch, 'deep', deep(), peers, 121);
    if (values.corpus) benchCorpus(scratch, values.corpus, peers);
  }
  if (wants('commands')) benchOtherCommands(scratch, { small: small(), large: large() });
  for (const [name, folder] of wants('editor') ? Object.entries({ small, large, deep }) : [])
    await benchEditor(scratch, name, folder(), nodeStart);
  if (wants('scale')) benchScaling(scratch, large(), writeLarge(path.join(scratch, 'tenfold'), 10));
  if (wants('endurance')) await benchEndurance(scratch, large());
}

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-bench-')));
void main(scratch).finally(() => fs.rmSync(scratch, { recursive: true }));
