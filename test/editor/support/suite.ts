// The little that host and browser tests share. Vitest cannot run inside an extension host.
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 90_000;

export interface Result {
  name: string;
  error?: string;
}

export async function resultOf(name: string, body: () => unknown): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new Error('The test did not end.')), 5 * PATIENCE_MS);
  });
  try {
    await Promise.race([body(), deadline]);
    return { name };
  } catch (error) {
    return { name, error: (error as Error).stack ?? String(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Repeats `attempt` until it stops throwing, and gives its value. Put assertions in it. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
