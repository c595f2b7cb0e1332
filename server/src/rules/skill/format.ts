import { excerpt } from '../../common/message';
import { nameOf } from '../../common/paths';
import type { Document } from '../../document/document';
import type { FileRule, Report } from '../rule';
import { textOfField } from './fields';
import { verdictsOn } from './listings';

const MAX_NAME_LENGTH = 64;
const NOT_IN_NAME = /[A-Z\s!-,./:-@[-`{-~]|^-|--|-$/;

function missingField(document: Document): Report | undefined {
  const key = ['description', 'name'].find((required) => textOfField(document, required) === '');
  if (!key) return undefined;
  const who =
    key === 'name'
      ? { en: 'Gemini CLI and OpenCode', zh: 'Gemini CLI 和 OpenCode ' }
      : { en: 'most agents', zh: '多数智能体' };
  return {
    span: document.field(key)?.keySpan ?? document.firstLine,
    severity: key === 'name' ? 'info' : undefined,
    message: {
      en: `This skill has no "${key}" in front matter at the top of the file, so ${who.en} will not list it. Add one.`,
      zh: `这个技能在文件开头的 front matter 中没有“${key}”，${who.zh}不会列出它。请补上。`,
    },
  };
}

function malformedName(document: Document): Report | undefined {
  const span = document.field('name')?.valueSpan;
  const name = textOfField(document, 'name').replace(/\s#.*/, '');
  if (!span || (name.length <= MAX_NAME_LENGTH && !NOT_IN_NAME.test(name))) return undefined;
  return {
    span,
    severity: 'info',
    message: {
      en: `Some agents drop a skill named "${excerpt(name)}". Use up to ${MAX_NAME_LENGTH} lower-case letters, digits and single hyphens.`,
      zh: `有些智能体会丢弃名为“${excerpt(name)}”的技能。请只用小写字母、数字和单个连字符，最多 ${MAX_NAME_LENGTH} 个字符。`,
    },
  };
}

/** The Agent Skills format, for skills that are kept to be installed elsewhere. Where an agent reads one, it decides. */
export const format: FileRule = {
  id: 'skill/format',
  severity: 'warning',
  kinds: ['skill'],
  check(context) {
    const { file, document } = context;
    if (file.isSample || nameOf(file.path) !== 'SKILL.md' || document.text === '') return [];
    const { listed, skipped } = verdictsOn(context);
    if (listed.length + skipped.length > 0 || document.frontMatter()?.isTooLarge) return [];
    const report = missingField(document) ?? malformedName(document);
    return report ? [report] : [];
  },
};
