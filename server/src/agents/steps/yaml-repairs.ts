// Where the agents' YAML libraries accept more than ours, the text is rewritten into what ours reads the same way.
import { uniqueBy } from '../../common/collections';

const QUOTED_FIELD = /^[\w-]+:[ \t]+(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/gms;

/** A quoted value may go on in lines that are not indented. */
export function withIndentedQuotes(yaml: string): string {
  return yaml.replace(QUOTED_FIELD, (field) => field.replaceAll('\n', '\n '));
}

export function withSpacesForTabs(yaml: string): string {
  return yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Of a repeated top-level key the last one counts, except for those that must stay `unique`. */
export function withoutRepeatedKeys(yaml: string, unique: readonly string[] = []): string {
  const fields = yaml.split(/^(?=[\w-]+:\s)/m).map((text) => ({ text, key: text.split(':', 1)[0] as string }));
  return uniqueBy(fields.reverse(), (field) => (unique.includes(field.key) ? field : field.key))
    .reverse()
    .map(({ text }) => text)
    .join('');
}
