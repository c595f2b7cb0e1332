// A log often leaves the year out. Elsewhere such a date says too little, so only entries are read this way.
import { itemAt, type Span } from '../common/span';
import { type Day, findDates, formatDay, type WrittenDate } from '../language/dates';

/** `06-02` counts only as a label, since "10-15 minutes" is a range. `6/2` has two readings, so none. */
const MONTH_AND_DAY =
  /(?<![\w/.:-])(?:[A-Z][a-z]{2,8}\.? \d\d?(?:st|nd|rd|th)?\b|\d\d?(?:st|nd|rd|th)? [A-Z][a-z]{2,8}\b|\d\d? ?月 ?\d\d? ?[日号]|\d\d-\d\d(?= ?[:：(（)）\]】*|]| \d\d?:\d\d| *$))/gm;
/** Any leap year has every day. */
const SOME_DAY: Day = 19_900;

function dayInYear(monthAndDay: string, year: number): Day | undefined {
  const mark = monthAndDay.includes('月') ? '年' : monthAndDay.includes('-') ? '-' : undefined;
  return findDates(mark ? `${year}${mark}${monthAndDay}` : `${monthAndDay} ${year}`)[0]?.day;
}

/** The year that brings it nearest to today, so that a plan for next month is not taken for last year's news. */
function nearestDay(monthAndDay: string, today: Day): Day | undefined {
  const year = Number(formatDay(today).slice(0, 4));
  return [year, year - 1, year + 1]
    .flatMap((candidate) => dayInYear(monthAndDay, candidate) ?? [])
    .sort((a, b) => Math.abs(a - today) - Math.abs(b - today))[0];
}

/** The dates with and without a year, in order. */
function entryDatesIn(text: string, today: Day): WrittenDate[] {
  const whole = findDates(text);
  const taken = whole.map((span) => ({ span }));
  const yearless = Array.from(text.matchAll(MONTH_AND_DAY)).flatMap(({ 0: written, index: start }) => {
    const end = start + written.length;
    const day = itemAt(taken, start) || itemAt(taken, end - 1) ? undefined : nearestDay(written, today);
    return day === undefined ? [] : [{ day, start, end }];
  });
  return [...whole, ...yearless].sort((a, b) => a.start - b.start);
}

export function dateSpansIn(text: string): Span[] {
  return entryDatesIn(text, SOME_DAY);
}

/** When a text last had news. A date to come counts only if it is the first: a certificate's expiry is no news. */
export function lastNewsIn(text: string, today: Day): Day | undefined {
  const [first, ...others] = entryDatesIn(text, today);
  return others.reduce((last = 0, { day }) => (day > last && day <= today ? day : last), first?.day);
}
