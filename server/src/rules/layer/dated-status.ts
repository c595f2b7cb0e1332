import { INSTRUCTION_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { reportMisplaced } from './misplaced';

export const datedStatus: FileRule = {
  id: 'layer/dated-status',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  check: (context) =>
    reportMisplaced(context, 'status', 4, {
      en: 'is a status note, which the agent will still take as true when it no longer is. Move it to memory.',
      zh: '是进度记录，过时之后智能体仍会当真。请移到记忆文件。',
    }),
};
