import { INSTRUCTION_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { reportMisplaced } from './misplaced';

export const projectFact: FileRule = {
  id: 'layer/project-fact',
  severity: 'warning',
  kinds: INSTRUCTION_KINDS,
  check: (context) =>
    reportMisplaced(context, 'project', 2, {
      en: "is about one project or stack, but the agent gets this file in every project. Move it to that project's entry file.",
      zh: '只关乎某个项目或技术栈，而智能体在每个项目里都会读到此文件。请移到该项目的入口文件。',
    }),
};
