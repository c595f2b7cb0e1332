import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findDates, formatDay } from '../../server/src/language/dates';

const read = (text) => findDates(text).map(({ day, start, end }) => [formatDay(day), text.slice(start, end)]);

it.each([
  '2026-06-02',
  '2026/6/2',
  '2026.06.02',
  '2026年6月2日',
  '2026 年 6 月 2 号',
  '２０２６－０６－０２',
  'June 2, 2026',
  'Jun. 2nd 2026',
  '2 June 2026',
])('reads %s', (written) => {
  expect(read(`记于${written}：done`)).toEqual([['2026-06-02', written]]);
});

it.each(['2026-02-30', '2026-13-01', '06/02/2026', '12026-06-02', '2026-06-021', '2026-06/02', 'dismay 2, 2026'])(
  'sees no date in %s',
  (text) => expect(read(text)).toEqual([]),
);

it('reads back every day that it formats', () => {
  const days = fc.integer({ min: 0, max: 40_000 });
  fc.assert(
    fc.property(days, (day) => findDates(`${formatDay(day)}T10:00`)[0].day === day),
    { seed: 1 },
  );
});
