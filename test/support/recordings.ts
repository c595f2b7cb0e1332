import { expect } from 'vitest';
import { compareWith } from '../record/compare';
import type { Recording } from '../record/recording';

/** Asserts that our loader gives what the agent sent, and returns the results for an agent's further fields. */
export function replay(recording: Recording) {
  const result = compareWith({ ...recording, expect: { blocked: [], ...recording.expect } });
  expect(result.differences).toEqual([]);
  return result;
}
