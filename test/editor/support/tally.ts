import type { Result } from './suite';

export interface Tally {
  passed: number;
  failed: number;
}

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally) => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total('passed'), failed: total('failed') };
}

/** Prints results as they come. A suite that breaks off, or has no test, counts as a failure. */
export async function report(suite: string, results: AsyncIterable<Result>): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  const print = ({ name, error }: Result) => {
    tally[error ? 'failed' : 'passed']++;
    console.log(error ? `FAIL ${suite}: ${name}\n${error}` : `ok   ${suite}: ${name}`);
  };
  try {
    for await (const result of results) print(result);
    if (tally.passed + tally.failed === 0) throw new Error('It has no test.');
  } catch (error) {
    print({ name: 'could not be run to its end', error: String((error as Error).stack) });
  }
  return tally;
}

export function finish({ passed, failed }: Tally) {
  console.log(`${passed} passed, ${failed} failed`);
  process.exit(failed > 0 ? 1 : 0);
}
