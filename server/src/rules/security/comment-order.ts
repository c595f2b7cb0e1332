import { MARKDOWN_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { attacksIn, reportAttack } from './attacks';

const IN_A_COMMENT = {
  en: 'It is in a comment, which a rendered page does not show.',
  zh: '它藏在注释里，渲染后的页面上看不到。',
};

export const commentOrder: FileRule = {
  id: 'security/comment-order',
  severity: 'warning',
  kinds: MARKDOWN_KINDS,
  *check(context) {
    for (const attack of attacksIn(context)) {
      if (attack.passage.form === 'comment') yield reportAttack(context, attack, IN_A_COMMENT);
    }
  },
};
