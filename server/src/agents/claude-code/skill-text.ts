import { lazy, memoize } from '../../common/memo';
import type { Source } from '../../workspace/source';
import { scalarText } from '../steps/skill-fields';
import { fieldsOf, headerOf } from './front-matter';

/** What Claude Code makes of the file of a skill, command or subagent. */
interface SkillText {
  readonly name?: string;
  /** The description or the first line. Empty for an empty file. */
  readonly summary: string;
  /** `when_to_use`, with the dash that joins it on. */
  readonly addition: string;
  readonly isManual: boolean;
}

const MAX_FIRST_LINE = 100;

function firstLineOf(source: Source): string {
  const body = source.text.slice(headerOf(source)?.span.end ?? 0).trimStart();
  const line = (body.split('\n', 1)[0] as string).trim().replace(/^#+\s+/, '');
  return line.length > MAX_FIRST_LINE ? `${line.slice(0, MAX_FIRST_LINE - '...'.length)}...` : line;
}

const unprintable = lazy(() => /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu);

/** Line breaks and invisible characters become a space, and angle brackets are escaped. Runs of spaces stay. */
function harmless(text: string): string {
  const printable = /[^ -~]/.test(text) ? text.replace(unprintable(), ' ') : text;
  return printable.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export const skillTextOf = memoize((source: Source): SkillText => {
  const fields = fieldsOf(source);
  const whenToUse = scalarText(fields.when_to_use);
  return {
    name: scalarText(fields.name),
    summary: harmless(scalarText(fields.description) ?? firstLineOf(source)),
    addition: whenToUse ? ` - ${harmless(whenToUse)}` : '',
    isManual: /^(?:true|yes|on|1)$/i.test(scalarText(fields['disable-model-invocation']) ?? ''),
  };
});
