import { expect, test } from 'vitest';
import { differencesFrom } from '../record/compare';
import { readJsonl } from '../support/tree';

// One small case for each kind of difference that `npm run record` has found.
test.each(readJsonl('recordings/mended.jsonl'))('$id', (recording) => {
  expect(differencesFrom(recording)).toEqual([]);
});
