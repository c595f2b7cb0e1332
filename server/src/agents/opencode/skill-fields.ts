import { MAX_FRONT_MATTER_CHARACTERS } from '../../common/limits';
import { memoize } from '../../common/memo';
import { documentOf } from '../../document/document';
import { type ParsedYaml, parseYamlMap } from '../../document/front-matter';
import type { Source } from '../../workspace/source';
import type { SkillFields } from '../steps/skill-fields';
import { withIndentedQuotes, withSpacesForTabs } from '../steps/yaml-repairs';

/** Any line that starts with three dashes ends it, and so does the end of the file. */
const HEADER = /^---(?:ya?ml)?[ \t]*\r?\n(.*?)(?:\n---|$)/s;
const VALUE_WITH_COLON = /^([A-Za-z_]\w*)[ \t]*:[ \t]*(?=[^\s"'])(?=.*:)(.*)/gm;

/** On a second try OpenCode turns each bare value with a colon into a block, unless a BOM is in the way. */
function parse({ text, hasBom }: Source): ParsedYaml | undefined {
  const written = HEADER.exec(text.slice(0, MAX_FRONT_MATTER_CHARACTERS))?.[1];
  if (written === undefined) return undefined;
  const yaml = withIndentedQuotes(withSpacesForTabs(`${written}\n`));
  const first = parseYamlMap(yaml);
  if (!first.error || hasBom) return first;
  return parseYamlMap(yaml.replace(VALUE_WITH_COLON, (_line, key, value) => `${key}: |-\n  ${value.trimEnd()}`));
}

export const openCodeSkillFieldsOf = memoize((source: Source): SkillFields | undefined => {
  const common = documentOf(source).frontMatter()?.yaml();
  const parsed = common && !common.error ? common : parse(source);
  if (!parsed) return undefined;
  const { data, error } = parsed;
  const textOf = (key: string): string | undefined => (typeof data[key] === 'string' ? data[key] : undefined);
  return {
    name: textOf('name'),
    description: textOf('description'),
    error: error && (common?.error ?? { ...error, offset: 0 }),
    misshapenKey: ['name', 'description'].find((key) => data[key] != null && textOf(key) === undefined),
  };
});
