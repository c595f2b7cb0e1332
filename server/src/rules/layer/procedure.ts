import { INSTRUCTION_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { reportMisplaced } from './misplaced';

export const procedure: FileRule = {
  id: 'layer/procedure',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  check: (context) =>
    reportMisplaced(context, 'procedure', 3, {
      en: 'is a step-by-step procedure, which loads in every session though few need it. Move it to a skill, which loads on demand.',
      zh: '是分步操作流程，每次会话都会加载，却很少用到。请移到按需加载的技能。',
    }),
};
