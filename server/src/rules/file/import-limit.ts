import type { Agent } from '../../agents/agent';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { MAX_IMPORTS } from '../../common/limits';
import { formatCount } from '../../common/message';
import type { Workspace } from '../../workspace/workspace';
import type { FileRule } from '../rule';
import { agentsIn } from '../sessions';

/** No agent follows a longer chain. */
const MAX_DEPTH = 8;

/** A file that is imported twice counts twice, with all its imports. */
function hasTooManyImports(workspace: Workspace, agent: Agent, top: string): boolean {
  let count = 0;
  const passesLimit = (path: string, chain: readonly string[]): boolean =>
    (agent.importsOf?.(workspace, path, workspace.root) ?? []).some(({ target, failure }) => {
      if (++count > MAX_IMPORTS) return true;
      return !failure && chain.length < MAX_DEPTH && !chain.includes(target) && passesLimit(target, [...chain, target]);
    });
  return passesLimit(top, [top]);
}

export const importLimit: FileRule = {
  id: 'file/import-limit',
  severity: 'error',
  kinds: INSTRUCTION_KINDS.filter((kind) => kind !== 'import'),
  *check({ project, file, document }) {
    if (document.isTooLarge || !document.text.includes('@')) return;
    if (!agentsIn(project).some((agent) => hasTooManyImports(project.workspace, agent, file.path))) return;
    const most = formatCount(MAX_IMPORTS);
    const message = {
      en: `This file leads to more than the limit of ${most} imports, so what an agent loads is not shown in full. Import fewer files.`,
      zh: `此文件引出的导入超过了 ${most} 个的上限，因此无法完整显示智能体加载的内容。请减少导入。`,
    };
    yield { span: document.firstLine, message };
  },
};
