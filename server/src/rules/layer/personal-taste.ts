import { INSTRUCTION_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { reportMisplaced } from './misplaced';

export const personalTaste: FileRule = {
  id: 'layer/personal-taste',
  severity: 'warning',
  kinds: [...INSTRUCTION_KINDS, 'skill', 'skill-reference', 'subagent', 'command', 'spec'],
  check: (context) =>
    reportMisplaced(context, 'personal', 1, {
      en: "is one person's taste, but everyone who shares this file gets it, and you lose it elsewhere. Move it to your global file.",
      zh: '是个人偏好，却会影响共用此文件的所有人，而且换个地方就不再生效。请移到你的全局文件。',
    }),
};
