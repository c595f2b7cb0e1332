import { memoize } from '../../common/memo';
import { documentOf } from '../../document/document';
import type { ParsedYaml } from '../../document/front-matter';
import type { Table } from '../../document/settings-files';
import type { Source } from '../../workspace/source';

/** What an agent makes of a skill's front matter. */
export interface SkillFields {
  readonly name?: string;
  readonly description?: string;
  /** Present if the agent drops the skill for its YAML. */
  readonly error?: ParsedYaml['error'];
  /** A key whose value is of a type that the agent refuses. */
  readonly misshapenKey?: string;
}

function valueOfLine(raw: string): unknown {
  if (raw === 'true' || raw === 'false') return raw === 'true';
  const text = raw
    .replace(/^[>|][-+]?\s/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return /^(["']).*\1$/.test(text) ? text.slice(1, -1) : text;
}

/** The front matter as YAML, or line by line where that fails, which is how most agents put up with a stray colon. */
export const lenientHeaderOf = memoize((source: Source): Table => {
  const header = documentOf(source).frontMatter();
  if (!header?.yaml().error) return header?.yaml().data ?? {};
  const fields = header.fields().filter(({ keySpan }) => source.text[keySpan.end] !== '：');
  return Object.fromEntries(fields.map(({ key, raw }) => [key, valueOfLine(raw)]));
});

/** Nothing for a blank value, a list or a map. */
export function scalarText(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() || undefined : undefined;
}

export function headerText(source: Source, key: string): string | undefined {
  const value = lenientHeaderOf(source)[key];
  return (typeof value === 'string' && value.trim()) || (typeof value === 'number' ? String(value) : undefined);
}

/** With LF line ends. Empty where there is no front matter, or too much of it. */
export function linesBetweenFences(source: Source): string {
  const header = documentOf(source).frontMatter();
  if (!header || header.isTooLarge) return '';
  const { text } = source;
  return text.slice(text.indexOf('\n') + 1, text.lastIndexOf('---', header.span.end - 3)).replaceAll('\r\n', '\n');
}

export function lenientFieldsOf(source: Source): SkillFields | undefined {
  const header = documentOf(source).frontMatter();
  return header && { name: headerText(source, 'name'), description: headerText(source, 'description') };
}

export function strictFieldsOf(source: Source): SkillFields | undefined {
  const header = documentOf(source).frontMatter();
  return header && { ...lenientFieldsOf(source), error: header.yaml().error };
}
