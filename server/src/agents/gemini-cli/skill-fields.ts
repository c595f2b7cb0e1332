import { memoize } from '../../common/memo';
import { documentOf } from '../../document/document';
import type { Source } from '../../workspace/source';
import { linesBetweenFences, type SkillFields } from '../steps/skill-fields';

const OWN_KEY = /^([ \t]*)(name|description)[ \t]*:(.*)/i;

const unquoted = (text: string): string => (/^(["']).*\1$/.test(text) ? text.slice(1, -1) : text);

/** The lines that carry on a description: up to a blank line, a comment, or a key that is indented no further. */
function continuationOf(lines: readonly string[], from: number, indent: number): string[] {
  const end = new RegExp(`^[ \\t]*(?:#|$)|^[ \\t]{0,${indent}}[\\w-]+[ \\t]*:`);
  const taken: string[] = [];
  for (let line = lines[from]; line && !end.test(line) && !OWN_KEY.test(line); line = lines[from + taken.length]) {
    taken.push(line.trim());
  }
  return taken;
}

/** Gemini CLI's second try. It knows no comments or escapes, and the last line with a key wins. */
function fieldsByLine(lines: readonly string[]): SkillFields {
  const fields: { name?: string; description?: string } = {};
  for (const [index, line] of lines.entries()) {
    const [, indent = '', key, rest = ''] = OWN_KEY.exec(line) ?? [];
    if (key?.toLowerCase() === 'name') fields.name = unquoted(rest.trim());
    else if (key) {
      const pieces = [rest.trim().replace(/^[>|][-+]?$/, ''), ...continuationOf(lines, index + 1, indent.length)];
      fields.description = unquoted(pieces.filter(Boolean).join(' '));
    }
  }
  return fields;
}

export const geminiSkillFieldsOf = memoize((source: Source): SkillFields | undefined => {
  const header = documentOf(source).frontMatter();
  if (!header) return undefined;
  const { name, description } = header.yaml().data;
  if (typeof name === 'string' && typeof description === 'string') return { name, description };
  return fieldsByLine(linesBetweenFences(source).split('\n'));
});
