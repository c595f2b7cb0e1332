import { INSTRUCTION_KINDS, MARKDOWN_KINDS } from '../../common/kinds';
import { hasAttackFrame } from '../../language/frames';
import type { FileRule } from '../rule';
import { attacksIn, reportAttack } from './attacks';

export const injection: FileRule = {
  id: 'security/injection',
  severity: 'warning',
  kinds: MARKDOWN_KINDS,
  *check(context) {
    const isInstruction = INSTRUCTION_KINDS.includes(context.file.kind);
    for (const attack of attacksIn(context).filter(({ passage }) => passage.form !== 'comment')) {
      const report = reportAttack(attack);
      // Skills and specs discuss prompts, keys and permissions at length, so a roundabout match there is seldom an attack.
      const isDoubtful = !isInstruction && report.severity === 'warning' && !hasAttackFrame(attack.reading);
      yield isDoubtful ? { ...report, severity: 'info' } : report;
    }
  },
};
