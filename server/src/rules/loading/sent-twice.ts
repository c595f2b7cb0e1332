import { INSTRUCTION_KINDS } from '../../common/kinds';
import { documentAt } from '../../document/document';
import { entriesAbout } from '../../layers/fate';
import type { FileRule, Report } from '../rule';
import { agentsIn, homeStart, mergeByCause } from '../sessions';

export const sentTwice: FileRule = {
  id: 'loading/sent-twice',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  check({ project, file, document }) {
    if (file.isSample) return [];
    const { workspace } = project;
    const reports = agentsIn(project).flatMap((agent): Report[] => {
      const { loaded } = project.load(agent, homeStart(project, file));
      const own = entriesAbout(workspace, loaded, file.realPath).at(-1);
      const first = own && loaded.find(({ text }) => text.trim() === own.text.trim());
      // Two files that only import their neighbours are equal, and say different things.
      if (!own || !first || first === own || /^(?:\s*@\S+)*\s*$/.test(own.text.slice(0, 1_000))) return [];
      const routes = [first, own].map(({ path, importedBy }) => importedBy ?? path);
      const [one, other] = routes.map((path) => workspace.label(path));
      const message = {
        en: `${agent.name} sends this text twice, through ${one} and through ${other}, which costs about ${document.tokens()} tokens more in each session. Keep one route.`,
        zh: `${agent.name} 会把这段内容发送两次（经由 ${one} 和 ${other}），每个会话多花约 ${document.tokens()} token。请只保留一条途径。`,
      };
      const related = routes
        .filter((path) => path !== file.path)
        .map((path) => ({
          path,
          span: documentAt(workspace, path).firstLine,
          message: { en: 'It also arrives through this file', zh: '它也经由这个文件送达' },
        }));
      return [{ span: document.firstLine, agents: [agent], message, related }];
    });
    return mergeByCause(reports);
  },
};
