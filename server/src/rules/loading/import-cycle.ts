import type { Load } from '../../agents/agent';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { excerpt } from '../../common/message';
import { entriesAbout } from '../../layers/fate';
import type { Workspace } from '../../workspace/workspace';
import type { FileRule, Report } from '../rule';
import { agentsIn, homeStart, mergeByCause } from '../sessions';

/** The real paths of the files whose imports led to this one, outermost first, and this one. */
function routeTo(workspace: Workspace, { loaded }: Load, realPath: string): string[] {
  const route: string[] = [];
  for (let path: string | undefined = realPath; path && !route.includes(path); ) {
    route.unshift(path);
    const importer: string | undefined = entriesAbout(workspace, loaded, path)[0]?.importedBy;
    path = importer && workspace.realPath(importer);
  }
  return route;
}

export const importCycle: FileRule = {
  id: 'loading/import-cycle',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  check({ project, file, document }) {
    if (file.isSample || !document.text.includes('@')) return [];
    const { workspace } = project;
    const start = homeStart(project, file);
    const reports = agentsIn(project).flatMap((agent): Report[] => {
      const imports = agent.importsOf?.(workspace, file.path, start.cwd) ?? [];
      const route = imports.length > 0 ? routeTo(workspace, project.load(agent, start), file.realPath) : [];
      const back = imports.find(({ target }) => route.includes(workspace.realPath(target)));
      if (!back) return [];
      const first = workspace.realPath(back.target);
      const cycle = [...route.slice(route.indexOf(first)), first].map((path) => workspace.label(path)).join(' → ');
      const words = excerpt(document.slice(back.span));
      const message = {
        en: `"${words}" closes a cycle of imports (${cycle}), so it adds nothing for ${agent.name}. Remove it, or write the path without the @.`,
        zh: `“${words}”形成了循环导入（${cycle}），对 ${agent.name} 不会增加任何内容。请删除它，或去掉路径前的 @。`,
      };
      return [{ span: back.span, agents: [agent], message }];
    });
    return mergeByCause(reports);
  },
};
