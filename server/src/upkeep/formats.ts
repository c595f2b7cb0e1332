// Forms such as `## {date} {text}`, in which `{date}` is YYYY-MM-DD, `{time}` is HH:MM and `{text}` is any text.
import { findDates, formatDay } from '../language/dates';

/** No name or heading has a longer form, and a very long pattern does not compile. */
const MAX_FORM_LENGTH = 500;
const FIELDS: Readonly<Record<string, string>> = { '{date}': '\\d{4}-\\d\\d-\\d\\d', '{time}': '\\d\\d:\\d\\d' };

function patternOf(piece: string): string {
  return piece.replace(/\{date\}|\{time\}|[\\^$.*+?()[\]{}|]/g, (token) => FIELDS[token] ?? `\\${token}`);
}

/** The pieces between `{text}`s have a fixed width, so taking the first match of each needs no backtracking. */
export function hasForm(form: string, written: string): boolean {
  if (form.length > MAX_FORM_LENGTH) return false;
  const pieces = form.split('{text}');
  let from = 0;
  return pieces.every((piece, index) => {
    const isLast = index === pieces.length - 1;
    const pattern = new RegExp(patternOf(piece) + (isLast ? '$' : ''), index === 0 ? 'y' : 'g');
    pattern.lastIndex = from;
    const isFound = pattern.test(written);
    from = pattern.lastIndex + 1;
    return isFound;
  });
}

/** The same date, time and words in that form. `undefined` where one that the form needs is missing. */
export function inForm(form: string, words: string): string | undefined {
  if (form.length > MAX_FORM_LENGTH) return undefined;
  const [date] = findDates(words);
  const undated = date ? `${words.slice(0, date.start)} ${words.slice(date.end)}` : words;
  const time = form.includes('{time}') ? /\b\d\d?:\d\d\b/.exec(undated)?.[0] : undefined;
  const rest = (form.includes('{date}') ? undated : words).replace(time ?? '', '').slice(0, 500);
  const text = rest
    .replace(/[(（[] *[)）\]]/, '')
    .replace(/^[\s\-–—_:：,，|]+|[\s\-–—_:：,，|]+$/g, '')
    .replace(/ +/g, ' ');
  if (text && !form.includes('{text}')) return undefined;
  const values: Record<string, string | undefined> = {
    date: date && formatDay(date.day),
    time: time?.padStart(5, '0'),
    text,
  };
  const result = form.replace(/\{(date|time|text)\}/g, (_, field: string) => values[field] ?? '');
  return hasForm(form, result) ? result : undefined;
}
