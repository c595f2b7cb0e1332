import { MAX_FRONT_MATTER_CHARACTERS } from '../../common/limits';
import { lazy, memoize } from '../../common/memo';
import type { Span } from '../../common/span';
import { documentOf } from '../../document/document';
import { type ParsedYaml, parseYamlMap } from '../../document/front-matter';
import type { Source } from '../../workspace/source';
import { withoutRepeatedKeys, withSpacesForTabs } from '../steps/yaml-repairs';

/** What Claude Code takes for front matter: from a first line `---` to the next `---`, even in mid-line. */
interface Header {
  /** With both fences and the white space after them. */
  readonly span: Span;
  /** Between the fences. */
  readonly content: Span;
  /** After Claude Code's repair. An error's offset counts in the file. */
  yaml(): ParsedYaml;
}

const FENCE = '---';
const OPENING = /^---[^\S\n]*\n/;
const TOP_LEVEL_FIELD = /^([a-zA-Z_-]+):[ \t]+(\S.*)$/gm;
/** Our parser takes this for a tag. Claude Code's rejects it. */
const STARRED_TAG = /^(?:[ \t]*-|[\w-]+:)[ \t]+(?:\[(?:[^\n"']*,)?[ \t]*)?!\*/m;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;

const UNSAFE_WITH_CRLF = /^[>|&!"']|^\[.*[^\]]$|^\*\w+$|^\{.*\}$|\s#/;

function isLeftAlone(value: string): boolean {
  if (!NEEDS_QUOTES.test(value) || /^(["']).*\1(?:$|[ \t]+#)/.test(value)) return true;
  return value.startsWith('[') && !parseLikeClaudeCode(`list: ${value}`).error;
}

/** Claude Code's second try: it quotes top-level values and turns tab indents into spaces. List items stay. */
export function repair(yaml: string): string {
  const spaced = withSpacesForTabs(yaml);
  // With CRLF it quotes nothing if that could change what one of the values means.
  const isUnsafe = ([, , value = '']: RegExpExecArray): boolean =>
    !isLeftAlone(value.trimEnd()) && UNSAFE_WITH_CRLF.test(value.trimEnd());
  if (yaml.includes('\r') && [...spaced.matchAll(TOP_LEVEL_FIELD)].some(isUnsafe)) return spaced;
  return spaced.replace(TOP_LEVEL_FIELD, (line, key: string, value: string) =>
    isLeftAlone(value.trimEnd()) ? line : `${key}: ${JSON.stringify(value.trimEnd())}`,
  );
}

/** An error's offset counts in `yaml`. */
export function parseLikeClaudeCode(yaml: string): ParsedYaml {
  const offset = yaml.search(STARRED_TAG);
  if (offset >= 0) return { data: {}, error: { message: 'A value cannot start with "!*"', offset } };
  const parsed = parseYamlMap(yaml);
  const retried = parsed.error?.message.includes('unique') ? parseYamlMap(withoutRepeatedKeys(yaml)) : parsed;
  return retried.error ? parsed : retried;
}

function parse(source: Source, content: Span): ParsedYaml {
  if (content.end > MAX_FRONT_MATTER_CHARACTERS) return { data: {} };
  const yaml = source.text.slice(content.start, content.end);
  // Nearly always the common reading agrees, and other code needs its result anyway.
  const common = documentOf(source).frontMatter();
  const sharesFences = common && source.text.lastIndexOf(FENCE, common.span.end - FENCE.length) === content.end;
  if (sharesFences && !common.yaml().error && !yaml.includes('!*')) return common.yaml();
  const { data, error } = parseLikeClaudeCode(yaml);
  if (!error) return { data };
  const repaired = parseLikeClaudeCode(repair(yaml));
  return repaired.error ? { data, error: { ...error, offset: content.start + error.offset } } : repaired;
}

export const headerOf = memoize((source: Source): Header | undefined => {
  const { text } = source;
  const start = OPENING.exec(text)?.[0].length;
  const end = start === undefined ? -1 : text.indexOf(FENCE, start);
  if (start === undefined || end < 0) return undefined;
  const content = { start, end };
  const bodyStart = text.length - text.slice(end + FENCE.length).trimStart().length;
  return { span: { start: 0, end: bodyStart }, content, yaml: lazy(() => parse(source, content)) };
});

export function fieldsOf(source: Source): ParsedYaml['data'] {
  return headerOf(source)?.yaml().data ?? {};
}
