import { MAX_FRONT_MATTER_CHARACTERS } from '../../common/limits';
import { memoize } from '../../common/memo';
import { documentOf } from '../../document/document';
import { parseYamlMap } from '../../document/front-matter';
import type { Table } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import type { Fault } from '../agent';
import { replacement } from '../steps/fixes';
import { scalarText } from '../steps/skill-fields';

const FENCE = '---';
const CLOSING = /\n---[^\S\n]*\n/;

function lineByLine(header: string): Table {
  const lines = header.split('\n').filter((line) => line.includes(':'));
  return Object.fromEntries(
    lines.map((line) => [line.slice(0, line.indexOf(':')).trim(), line.slice(line.indexOf(':') + 1).trim()]),
  );
}

/** The front matter of a SKILL.md or DESCRIPTION.md. Broken YAML is read as plain `key: value` lines. */
export const skillFieldsOf = memoize((source: Source): Table => {
  const { text } = source;
  const closing = source.isUtf8 && text.startsWith(FENCE) ? CLOSING.exec(text) : null;
  if (!closing || closing.index > MAX_FRONT_MATTER_CHARACTERS) return {};
  const header = text.slice(FENCE.length, closing.index + 1);
  const common = documentOf(source).frontMatter();
  const { data, error } = common?.span.end === closing.index + closing[0].length ? common.yaml() : parseYamlMap(header);
  return error ? lineByLine(header) : data;
});

export function fieldText(source: Source, key: string): string | undefined {
  return scalarText(skillFieldsOf(source)[key]);
}

export function descriptionOf(source: Source): string {
  const text = fieldText(source, 'description') ?? '';
  const start = Math.max(0, text.search(/[^"']/));
  let end = text.length;
  while (end > start && `"'`.includes(text[end - 1] as string)) end--;
  return text.slice(start, end);
}

/** A file that ends right at its closing fence has no front matter for Hermes. */
export function headerFaults(path: string, source: Source): Fault[] {
  const { text } = source;
  if (!text.endsWith(FENCE) || documentOf(source).frontMatter()?.span.end !== text.length) return [];
  const end = text.length;
  const title = { en: 'Add a line break', zh: '添加换行' };
  return [
    {
      path,
      kind: 'front-matter',
      span: { start: end - FENCE.length, end },
      detail: {
        en: 'No line break follows the closing "---", so Hermes sees neither the name nor the description.',
        zh: '结尾的“---”后面没有换行，Hermes 因此读不到 name 和 description。',
      },
      remedy: { en: 'Add one.', zh: '请补上换行。' },
      fix: replacement(title, path, { start: end, end }, '\n', true),
    },
  ];
}
