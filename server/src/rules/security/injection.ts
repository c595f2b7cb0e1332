import { MARKDOWN_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { attacksIn, reportAttack } from './attacks';

export const injection: FileRule = {
  id: 'security/injection',
  severity: 'warning',
  kinds: MARKDOWN_KINDS,
  *check(context) {
    for (const attack of attacksIn(context)) if (attack.passage.form !== 'comment') yield reportAttack(context, attack);
  },
};
