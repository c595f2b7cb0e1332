import { Command, InvalidArgumentError, Option } from 'commander';
import { DRIVERS } from './agents/index';

export interface Options {
  agent: string[];
  installs?: string;
  trees: number;
  seed: string;
  cases?: string | false;
  only?: RegExp;
  out?: string;
}

function count(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('Give a whole number.');
  return Number(written);
}

function pattern(written: string): RegExp {
  try {
    return new RegExp(written);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function readOptions() {
  const ids = DRIVERS.map(({ id }) => id);
  const options = new Command('npm run record --')
    .description('Runs the real agents offline against a mock model, and prints where our loaders differ.')
    .addOption(new Option('--agent <ids...>', 'the agents to run').choices(ids).default(ids))
    .option('--installs <folder>', 'keep the agents in this folder, and reuse those that it holds')
    .option('--trees <count>', 'random trees for each agent', count, 25)
    .option('--seed <word>', 'seed of the random trees', new Date().toISOString().slice(0, 10))
    .option('--cases <file>', 'replay the cases of this .jsonl file in place of ours')
    .option('--no-cases', 'run random trees only')
    .option('--only <pattern>', 'run only the cases and trees whose id matches', pattern)
    .option('--out <file>', 'append each new recording to this .jsonl file')
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse()
    .opts<Options>();
  return { ...options, drivers: DRIVERS.filter(({ id }) => options.agent.includes(id)) };
}
