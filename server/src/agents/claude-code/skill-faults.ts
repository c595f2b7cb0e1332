import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import { documentOf } from '../../document/document';
import type { Field } from '../../document/front-matter';
import type { Source } from '../../workspace/source';
import type { Fault } from '../agent';
import { replacement } from '../steps/fixes';
import { fieldsOf, headerOf } from './front-matter';
import { asYamlText, brokenLine, earlyEndFaults, quotingFix } from './header-faults';

/** The fields that decide whether and how the model is told of a skill. */
const LISTING_KEYS = [
  'name',
  'description',
  'when_to_use',
  'disable-model-invocation',
  'user-invocable',
  'argument-hint',
];

const lettersOf = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');

function brokenYamlFault(source: Source, offset: number): Fault {
  return {
    path: source.path,
    kind: 'front-matter',
    span: brokenLine(source, offset),
    detail: {
      en: 'This field makes the front matter invalid YAML, so Claude Code loses every field, the description included.',
      zh: '这个字段使 front matter 不再是有效的 YAML，Claude Code 会丢失所有字段，包括 description。',
    },
    remedy: {
      en: 'Write the value on one line, in one pair of quotes, after an ASCII colon and a space.',
      zh: '请在半角冒号和空格之后把值写在一行内，并用一对引号括起来。',
    },
    fix: quotingFix(source, (_key, raw) => asYamlText(raw)),
  };
}

/** In YAML a `#` after a space starts a comment. One followed by a space was probably meant as one, and a last word is little loss. */
function commentFaults(source: Source, { key, raw, valueSpan }: Field): Fault[] {
  const at = raw.search(/ #\S/);
  if (key !== 'description' || at < 0 || fieldsOf(source).description !== raw.slice(0, at).trimEnd()) return [];
  const lost = excerpt(raw.slice(at), 40);
  const title = { en: 'Put the description in quotes', zh: '给 description 加上引号' };
  return [
    {
      path: source.path,
      kind: 'front-matter',
      span: { start: valueSpan.start + at + 1, end: valueSpan.end },
      detail: {
        en: `Claude Code takes "${lost}" for a YAML comment and leaves it out of the description.`,
        zh: `Claude Code 把“${lost}”当作 YAML 注释，不会计入 description。`,
      },
      remedy: { en: 'Put the description in quotes.', zh: '请给 description 加上引号。' },
      isMinor: /^[!-~]+$/.test(raw.slice(at).trim()),
      fix: replacement(title, source.path, valueSpan, asYamlText(raw), false),
    },
  ];
}

function spellingFaults(source: Source, { key, keySpan, raw }: Field): Fault[] {
  const meant = LISTING_KEYS.find((known) => known !== key && lettersOf(known) === lettersOf(key));
  if (meant === undefined || meant in fieldsOf(source)) return [];
  const title = { en: `Change to "${meant}"`, zh: `改为“${meant}”` };
  return [
    {
      path: source.path,
      kind: 'front-matter',
      span: keySpan,
      isMinor: meant === 'name' || meant === 'user-invocable' || raw === 'false',
      detail: {
        en: `Claude Code does not know the field "${key}", so it has no effect.`,
        zh: `Claude Code 不认识“${key}”字段，因此它不起作用。`,
      },
      remedy: { en: `Write "${meant}".`, zh: `请写成“${meant}”。` },
      fix: replacement(title, source.path, keySpan, meant, true),
    },
  ];
}

function notTextFaults(source: Source, { key, raw, valueSpan }: Field): Fault[] {
  const value = fieldsOf(source)[key];
  if (key !== 'description' || typeof value !== 'object' || value === null) return [];
  const title = { en: 'Put the description in quotes', zh: '给 description 加上引号' };
  return [
    {
      path: source.path,
      kind: 'front-matter',
      span: valueSpan,
      detail: {
        en: 'YAML reads this description as a list or a map, not as text, so Claude Code drops it.',
        zh: 'YAML 把这段 description 读成列表或映射而不是文本，Claude Code 因此丢弃它。',
      },
      remedy: { en: 'Write it as one quoted string.', zh: '请写成一个带引号的字符串。' },
      fix: raw.includes('\n') ? undefined : replacement(title, source.path, valueSpan, asYamlText(raw), false),
    },
  ];
}

/** For a skill, command or subagent. */
export const skillFaultsOf = memoize((source: Source): readonly Fault[] => {
  const early = earlyEndFaults(source);
  if (early.length > 0) return early;
  const error = headerOf(source)?.yaml().error;
  const fields = documentOf(source).frontMatter()?.fields() ?? [];
  if (error) return fields.length > 0 ? [brokenYamlFault(source, error.offset)] : [];
  return fields.flatMap((field) =>
    [commentFaults, spellingFaults, notTextFaults].flatMap((check) => check(source, field)),
  );
});
