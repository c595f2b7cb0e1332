// The part of `npm run record` that runs inside the network namespace.
import fs from 'node:fs';
import path from 'node:path';
import { BUILT_IN_AGENTS } from '../../server/src/agents/index';
import { type Driver, type Session, stringsIn } from './agents/driver';
import { capture } from './capture';
import { differencesFrom } from './compare';
import { executableOf, versionOf } from './install';
import { demandLoopbackOnly } from './offline';
import { readOptions } from './options';
import { randomCase } from './random/monorepo';
import { type Case, type Expectation, markersIn } from './recording';

const RECORDINGS = path.join(__dirname, '../data/recordings');

const options = readOptions();

function storedCases({ id }: Driver): Case[] {
  if (options.cases === false) return [];
  const files = options.cases ? [options.cases] : fs.readdirSync(RECORDINGS).map((name) => path.join(RECORDINGS, name));
  const lines = files.flatMap((file) => fs.readFileSync(file, 'utf8').split('\n')).filter(Boolean);
  return lines.map((line): Case => JSON.parse(line)).filter(({ agent }) => agent === id);
}

/** Guards against a new layout of the prompt, in which the driver would overlook a file. */
function demandAllFound(expect: Expectation, { tree, turns, sourceOf }: Session) {
  const skills = Object.keys(tree.files).filter((file) => /skill|\/(?:commands|agents)\//i.test(file));
  const files = [...expect.loaded.map((entry) => entry.path), ...(tree.touch ?? []), ...skills];
  // A cut may leave half a marker, which only the recording holds.
  const known = new Set(markersIn([...files.map(sourceOf), JSON.stringify(expect)].join('\n')));
  const stray = markersIn(stringsIn(turns.at(-1)).join('\n')).filter((marker) => !known.has(marker));
  if (stray.length > 0) throw new Error(`text arrived outside every known block: ${stray.join(', ')}`);
}

async function recorderOf(driver: Driver, recordedWith: string) {
  const executable = executableOf(options.installs!, driver);
  const empty = { id: 'empty', agent: driver.id, files: {}, cwd: 'home/empty', git: ['home/empty'] };
  const { turns, output } = await capture(driver, executable, empty, (session) => session);
  if (turns.length === 0) throw new Error(`${driver.id} does not start in an empty project: ${output}`);
  return (tree: Case) =>
    capture(driver, executable, tree, (session) => {
      const expect = session.turns.length > 0 ? driver.read(session, turns[0]) : { loaded: [], skills: [] };
      demandAllFound(expect, session);
      return { ...tree, recordedWith, expect };
    });
}

async function replay(driver: Driver): Promise<boolean> {
  const version = versionOf(options.installs!, driver);
  const { basis } = BUILT_IN_AGENTS.find(({ id }) => id === driver.id)!;
  const modelled = basis.kind === 'recorded' ? basis.version : undefined;
  console.log(`${driver.id} ${version}${version === modelled ? '' : `, but our loader follows ${modelled}`}`);
  const record = await recorderOf(driver, `${driver.id} ${version}`);
  const groups = {
    'stored cases': storedCases(driver),
    [`random trees of seed ${options.seed}`]: Array.from({ length: options.trees }, (_, index) =>
      randomCase(driver, `${options.seed}-${index}`),
    ),
  };
  let isSame = true;
  for (const [name, all] of Object.entries(groups)) {
    const cases = all.filter(({ id }) => options.only?.test(id) ?? true);
    let matching = 0;
    for (const tree of cases) {
      const recording = await record(tree).catch((error: Error) => error);
      const isRecorded = !(recording instanceof Error);
      if (isRecorded && options.out) fs.appendFileSync(options.out, `${JSON.stringify(recording)}\n`);
      const differences = isRecorded ? differencesFrom(recording) : [`not recorded: ${recording.message}`];
      if (differences.length === 0) matching++;
      else console.log(`${tree.id}\n  ${differences.join('\n  ')}`);
    }
    if (cases.length > 0) console.log(`${driver.id}: ${matching} of ${cases.length} ${name} match`);
    isSame &&= matching === cases.length;
  }
  return isSame;
}

async function main() {
  demandLoopbackOnly();
  console.log('In a difference, - is what the agent sent and + is what we show.');
  for (const driver of options.drivers) if (!(await replay(driver))) process.exitCode = 1;
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
