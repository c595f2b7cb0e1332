import { expect, it } from 'vitest';
import {
  booleanAt,
  numberAt,
  parseSettings,
  spanOfKey,
  stringAt,
  stringsAt,
  valueAt,
} from '../../server/src/document/settings-files';
import { sourceFromBytes } from '../../server/src/workspace/source';

const source = (text: string) => sourceFromBytes('/settings', Buffer.from(text));

it.each([
  ['json', '{"a": {"b": 1}}'],
  ['commented-json', '// note\n{"a": {"b": 1}}'],
  ['jsonc', '{"a": {"b": 1,},}'],
  ['json5', '{a: {b: 1}}'],
  ['toml', '[a]\nb = 1'],
  ['yaml', 'a:\n  b: 1'],
] as const)('reads %s', (format, text) => {
  expect(numberAt(parseSettings(source(text), format).data, 'a', 'b')).toBe(1);
});

it.each([
  ['json', '{\n// note\n}', '// note'],
  ['commented-json', '{"a": 1,\n}', '}'],
  ['jsonc', '[1]', '[1]'],
  ['json5', '{\n  a: ?}', '?}'],
  ['toml', 'key = "hunter2"\nb = ?', '?'],
] as const)('places an error in %s', (format, text, rest) => {
  const { data, error } = parseSettings(source(text), format);
  expect(data).toEqual({});
  expect(text.slice(error!.offset).split('\n')[0]).toBe(rest);
  expect(error!.cause.en).not.toContain('hunter2');
});

it('turns endless nesting into an error', () => {
  expect(parseSettings(source('['.repeat(200_000)), 'jsonc').error).toBeDefined();
});

it('gives values only of the type asked for', () => {
  const data = { name: 'a', names: ['a', 1], on: 'true' };
  expect([stringAt(data, 'name'), stringsAt(data, 'name'), stringsAt(data, 'names')]).toEqual(['a', ['a'], ['a']]);
  expect([booleanAt(data, 'on'), valueAt(data, 'constructor')]).toEqual([undefined, undefined]);
});

it('finds a nested key', () => {
  expect(spanOfKey(source('{"b": 1, "a": {"b": 2}}'), 'a', 'b')).toEqual({ start: 16, end: 17 });
});
