import { expect, test } from 'vitest';
import attacks from '../../server/src/language/attacks.weights.json';
import glances from '../../server/src/language/glances.weights.json';
import terms from '../../server/src/language/terms.json';
import topics from '../../server/src/language/topics.weights.json';
import { train } from './lessons';
import { compileTerms } from './terms';

test('the shipped terms are the vocabulary', () => expect(compileTerms()).toEqual(terms));

test('the shipped weights are what `npm run train` gives', { timeout: 120_000 }, () => {
  // A failed comparison of the tables themselves would print hundreds of kilobytes.
  expect(JSON.stringify(train()) === JSON.stringify({ attacks, topics, glances })).toBe(true);
});
