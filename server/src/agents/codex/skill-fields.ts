import { memoize } from '../../common/memo';
import { documentOf } from '../../document/document';
import { type ParsedYaml, parseYamlMap } from '../../document/front-matter';
import { tableAt, valueAt } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import { linesBetweenFences, type SkillFields } from '../steps/skill-fields';
import { withIndentedQuotes, withoutRepeatedKeys } from '../steps/yaml-repairs';

const KNOWN_KEYS = ['name', 'description', 'metadata'];
/** A block scalar with its lines, or a key and a bare value up to any comment. */
const BLOCK_OR_VALUE =
  /^( *)[^:\s][^:\n]*:[ \t]+[|>].*(?:\n(?:\1 .*|$))*|^([^:\n]+:[ \t]+)([^\s"'#](?:\S|[ \t]+(?=[^\s#]))*)/gm;

function needsQuotes(value: string): boolean {
  return /:\s/.test(value) || (/^[[{@`]/.test(value) && parseYamlMap(`value: ${value}`).error !== undefined);
}

/** Codex's second try. */
function withQuotedProse(yaml: string): string {
  return yaml.replace(BLOCK_OR_VALUE, (whole, _indent, key: string, value?: string) =>
    value && needsQuotes(value) ? key + JSON.stringify(value) : whole,
  );
}

const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** The key whose value has a shape that Codex refuses. */
function misshapenKeyIn(data: ParsedYaml['data']): string | undefined {
  const isMetadataWrong =
    (data.metadata != null && !tableAt(data.metadata)) || isNested(valueAt(data, 'metadata', 'short-description'));
  return ['name', 'description'].find((key) => isNested(data[key])) ?? (isMetadataWrong ? 'metadata' : undefined);
}

export const codexSkillFieldsOf = memoize((source: Source): SkillFields | undefined => {
  const document = documentOf(source);
  const header = document.frontMatter();
  if (!header) return undefined;
  const isAccepted = ({ data, error }: ParsedYaml): boolean => !error && !misshapenKeyIn(data);
  const retry = (): ParsedYaml =>
    parseYamlMap(withQuotedProse(withoutRepeatedKeys(withIndentedQuotes(linesBetweenFences(source)), KNOWN_KEYS)));
  const { data, error } = isAccepted(header.yaml()) ? header.yaml() : retry();
  // A number or a truth value counts as it is written.
  const textOf = (key: string): string | undefined => {
    const value = data[key] ?? '';
    const text = typeof value === 'string' ? value : document.field(key)?.raw.split(/\s#/, 1)[0];
    return text?.trim().replace(/\s+/g, ' ') || undefined;
  };
  return {
    name: textOf('name'),
    description: textOf('description'),
    error: error && (header.yaml().error ?? error),
    misshapenKey: misshapenKeyIn(data),
  };
});
