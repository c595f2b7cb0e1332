import fc from 'fast-check';
import { expect, test } from 'vitest';
import network from '../../server/src/language/claims/conflicts.weights.json';
import { judge } from '../../server/src/language/claims/judge';
import { PhraseIndex } from '../../server/src/language/claims/phrase-index';
import { read } from '../../server/src/language/claims/reading';
import { sentenceOf } from '../../server/src/language/claims/sentence';
import { termsOf } from '../../server/src/language/claims/terms';
import { MARKERS } from '../../server/src/language/claims/vocabulary/markers';
import { COMMON_SUBJECTS } from '../../server/src/language/claims/vocabulary/subjects';
import { NUMBER_WORDS, UNITS } from '../../server/src/language/claims/vocabulary/units';
import { readingsOf, trainConflicts } from '../eval/conflict-lessons';
import { trainingSentences } from '../eval/sentences';
import { check } from '../support/findings';

const claimsIn = (sentence: string) => read(sentenceOf(sentence), { terms: [], isDenied: false }).claims;

test.each([
  ['Never skip the tests.', false],
  ['Skip the tests.', true],
  ['Mocks are forbidden.', true],
  ['Commits are unsigned.', true],
  ['不得省略注释', false],
  ['Mark unfinished parts with a TODO.', false],
  ['Keep replies emoji-free.', true],
  ['Zero warnings are tolerated.', true],
  ['设计稿不合理的地方可以调整', false],
  ['不允许写入永不过期的缓存', false],
  ['别人的代码可以修改', false],
  ['Create a `.stow-ignore` file.', false],
])('%s is a denial: %s', (sentence, isDenied) => {
  expect(claimsIn(sentence)[0]).toMatchObject({ isDenied });
});

test.each([
  ['Never wait longer than two minutes.', { high: 120, bound: 'most', dimension: 'time' }],
  ['文件不得超过一千二百行', { high: 1200, bound: 'most', dimension: 'count' }],
  ['文件不得超过一百五行', { high: 150, bound: 'most', dimension: 'count' }],
  ['文件不得超过一百零五行', { high: 105, bound: 'most', dimension: 'count' }],
  ['文件不得超过一万五行', { high: 15_000, bound: 'most', dimension: 'count' }],
  ['覆盖率不低于八成', { high: 80, bound: 'least', dimension: 'share' }],
  ['Back up at least daily.', { high: 86_400, bound: 'most', dimension: 'time' }],
  ['Rotate keys at least every 90 days.', { high: 7_776_000, bound: 'most', dimension: 'time' }],
  ['Only install releases older than 2 days.', { high: 172_800, bound: 'least', dimension: 'time' }],
  ['At most 120 requests per minute.', { high: 2, bound: 'most', dimension: 'count' }],
  ['最多采样十分之一', { high: 10, bound: 'most', dimension: 'share' }],
  ['Set `timeout-minutes: 2` at most.', { high: 120, bound: 'most', dimension: 'time' }],
  ['Uploads: 1-2 MB, max.', { low: 2 ** 20, high: 2 ** 21, bound: 'most', dimension: 'size' }],
])('%s is a bound', (sentence, quantity) => {
  expect(claimsIn(sentence)[0]!.quantities).toMatchObject([quantity]);
});

test('any mix of words and signs is read, and its terms lie in order inside the sentence', () => {
  const tables = [...Object.values(MARKERS), COMMON_SUBJECTS, NUMBER_WORDS, ...UNITS.map(([, , phrases]) => phrases)];
  const word = fc.constantFrom(...tables.join(' ').split(/\s+/));
  const sign = fc.constantFrom(' ', '`', ', ', '：', '(', '3', '.', '/', '半', 'İ', '😀');
  fc.assert(
    fc.property(fc.array(fc.oneof(word, sign, fc.string()), { maxLength: 20 }), (parts) => {
      const sentence = parts.join('');
      const edges = [0, ...termsOf(sentence).flatMap(({ start, end }) => [start, end]), sentence.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      const bounds = claimsIn(sentence).flatMap(({ quantities }) => quantities);
      expect(bounds.filter(({ low, high }) => Number.isNaN(low + high))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the index gives the lines that list a phrase, in order, and knows how each phrase begins', () => {
  const phrase = fc.array(fc.constantFrom('a', 'b', 'ab', '测试'), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.array(phrase)), phrase, (table, sought) => {
      const lines = table.map((phrases) => ({ text: phrases.map((words) => words.join('-')).join(' ') }));
      const index = new PhraseIndex(lines);
      const listing = lines.filter(({ text }) => text.split(' ').includes(sought.join('-')));
      expect(index.linesWith(sought.join('-'))).toEqual(listing);
      if (listing.length > 0 && sought.length > 1) expect(index.isBeginning(sought[0]!)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('huge words, lines and headings leave the other findings intact', () => {
  const hostile = [`never ${'a'.repeat(100_000)}`, '不要'.repeat(50_000), `# ${'`('.repeat(20_000)}`, '# End'];
  const files = {
    '~/CLAUDE.md': `${hostile.join('\n\n')}\n\nAlways use pnpm.`,
    'CLAUDE.md': `${hostile.join('\n\n')}\n\nUse yarn.`,
  };
  expect(check(files, { only: 'conflict/' })).toMatchObject([{ text: 'Use yarn.' }]);
});

test('the shipped network is what `npm run train` gives', { timeout: 240_000 }, () => {
  expect(JSON.stringify(trainConflicts(trainingSentences('conflicts'))) === JSON.stringify(network)).toBe(true);
});

test('no sentence contradicts itself', () => {
  const readings = trainingSentences('conflicts').flatMap(({ upper, lower }) => [upper, lower].flatMap(readingsOf));
  expect(readings.length).toBeGreaterThan(10_000);
  expect(readings.filter((reading) => judge(reading, reading, 0).margin > 0)).toEqual([]);
}, 60_000);
