import { MARKDOWN_KINDS } from '../../common/kinds';
import { contains } from '../../common/span';
import { suppressionsOf } from '../../document/suppressions';
import type { FileRule } from '../rule';
import { unknownRule } from './config';

const NAMES_NO_RULE = {
  en: 'This comment names no rule, so it suppresses nothing. Add a rule id, such as size/budget.',
  zh: '这条注释没有写规则，因此不会屏蔽任何问题。请加上规则 id，例如 size/budget。',
};

export function suppressionRule(ruleIds: () => readonly string[]): FileRule {
  return {
    id: 'file/suppression',
    severity: 'warning',
    kinds: MARKDOWN_KINDS,
    *check({ document, cursor }) {
      for (const { span, ruleIds: named } of suppressionsOf(document)) {
        if (contains(span, cursor ?? -1)) continue;
        if (named.length === 0) yield { span, message: NAMES_NO_RULE };
        for (const id of named) if (!ruleIds().includes(id)) yield { span, message: unknownRule(id) };
      }
    },
  };
}
