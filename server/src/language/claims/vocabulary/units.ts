export type Dimension = 'time' | 'size' | 'share' | 'length' | 'money';

const DAY = 86_400;

/** Each with its size in seconds, bytes, percent, pixels or coins. */
export const UNITS: readonly (readonly [Dimension, number, string])[] = [
  ['time', 0.001, 'ms millisecond msec 毫秒'],
  ['time', 1, 's sec second 秒 秒钟'],
  ['time', 60, 'min mins minute 分钟'],
  ['time', 3600, 'h hr hour 小时 个小时 钟头'],
  ['time', DAY, 'day night 天 日 晚 个工作日'],
  ['time', 7 * DAY, 'week 周 星期 个星期'],
  ['time', 30 * DAY, 'month 月 个月'],
  ['time', 90 * DAY, 'quarter 季度 个季度'],
  ['time', 365 * DAY, 'year 年'],
  ['size', 1, 'byte 字节'],
  ['size', 2 ** 10, 'kb kib kilobyte'],
  ['size', 2 ** 20, 'mb mib mi megabyte 兆'],
  ['size', 2 ** 30, 'gb gib gi g gigabyte'],
  ['size', 2 ** 40, 'tb tib terabyte'],
  ['share', 1, '% percent pct'],
  ['share', 10, '成'],
  ['length', 1, 'px pixel dp pt sp 像素'],
  ['money', 1, 'dollar usd euro yuan 元 块钱 美元'],
];

/** How often, as the seconds from one time to the next. */
export const PERIODS: readonly (readonly [number, string])[] = [
  [3600, 'hourly'],
  [DAY, 'daily nightly'],
  [7 * DAY, 'weekly'],
  [30 * DAY, 'monthly'],
  [90 * DAY, 'quarterly'],
  [365 * DAY, 'yearly annually'],
];

export const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`;
export const TENS = 'thirty forty fifty sixty seventy eighty ninety';
export const OTHER_NUMBERS: Readonly<Record<string, number>> = {
  single: 1,
  once: 1,
  third: 3,
  fourth: 4,
  fifth: 5,
  tenth: 10,
  twice: 2,
  空一行: 1,
  空两行: 2,
  空三行: 3,
  dozen: 12,
  half: 0.5,
  hundred: 100,
  thousand: 1000,
  million: 1_000_000,
};
