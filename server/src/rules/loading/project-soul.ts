import { SOUL_NAME } from '../../agents/hermes/identity';
import { joinPath } from '../../common/paths';
import type { FileRule } from '../rule';
import { activeAgent, agentsIn, outcomeIn } from '../sessions';

export const projectSoul: FileRule = {
  id: 'loading/project-soul',
  severity: 'info',
  kinds: ['persona'],
  *check({ project, file, document }) {
    const hermes = activeAgent(project, 'hermes');
    if (!hermes || file.path !== joinPath(project.workspace.root, SOUL_NAME) || document.text.trim() === '') return;
    const isUsed = agentsIn(project).some(
      (agent) =>
        agent.id === 'openclaw' ||
        outcomeIn(project, agent, file, project.startIn()) ||
        project.load(agent).loaded.some(({ kind, text }) => kind === 'entry' && text.includes(SOUL_NAME)),
    );
    if (isUsed) return;
    yield {
      span: document.firstLine,
      agents: [hermes],
      message: {
        en: 'Hermes reads SOUL.md only from its own home folder (~/.hermes by default), never from a project. Move this file there, or put its text in .hermes.md.',
        zh: 'Hermes 只从自己的主目录（默认为 ~/.hermes）读取 SOUL.md，不会读取项目里的。请把此文件移到那里，或把内容写进 .hermes.md。',
      },
    };
  },
};
