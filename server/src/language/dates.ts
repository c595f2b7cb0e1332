import { lazy } from '../common/memo';
import type { Span } from '../common/span';

/** A calendar day, counted from 1970-01-01, so that time zones and summer time play no part in a difference. */
export type Day = number;

export interface WrittenDate extends Span {
  readonly day: Day;
}

const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const datePattern = lazy(() => {
  const month = `(?:${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|sept)\\.?`;
  const year = '(?:19|20)\\d\\d';
  const forms = [
    `(?<y>${year})(?<mark>[-/._])(?<m>\\d\\d?)\\k<mark>(?<d>\\d\\d?)`,
    `(?<y2>${year}) ?年 ?(?<m2>\\d\\d?) ?月 ?(?<d2>\\d\\d?)(?: ?[日号])?`,
    `(?<![a-z])(?<m3>${month}) (?<d3>\\d\\d?)(?:st|nd|rd|th)?,? (?<y3>${year})`,
    `(?<d4>\\d\\d?)(?:st|nd|rd|th)? (?<m4>${month}),? (?<y4>${year})`,
  ];
  return new RegExp(`(?<!\\d)(?:${forms.join('|')})(?!(?<=\\d)\\d)`, 'gi');
});

/** `undefined` for a day that the calendar lacks, such as February 30. */
function dayFrom(year: number, month: number, dayOfMonth: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth ? date.getTime() / DAY_MS : undefined;
}

/** The day that the user's own calendar shows at that moment. */
export function dayAt(moment: Date): Day {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;
}

/** As 2026-06-02. */
export function formatDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

function monthNumber(written: string): number {
  return Number(written) || MONTHS.findIndex((name) => name.startsWith(written.slice(0, 3).toLowerCase())) + 1;
}

/** Reads 2026-06-02, 2026/6/2, 2026年6月2日, June 2, 2026 and 2 June 2026. 06/02/2026 has two readings, so none. */
export function findDates(text: string): WrittenDate[] {
  const narrow = text.replace(/[－-９]/g, (wide) => wide.normalize('NFKC'));
  if (!/(?:19|20)\d\d/.test(narrow)) return [];
  return Array.from(narrow.matchAll(datePattern())).flatMap(({ 0: whole, index, groups = {} }) => {
    const part = (name: string): string => ['', 2, 3, 4].map((form) => groups[name + form] ?? '').join('');
    const day = dayFrom(Number(part('y')), monthNumber(part('m')), Number(part('d')));
    return day === undefined ? [] : [{ day, start: index, end: index + whole.length }];
  });
}
