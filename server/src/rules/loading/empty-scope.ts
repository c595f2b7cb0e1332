import { excerpt } from '../../common/message';
import { entriesAbout } from '../../layers/fate';
import { fileInScope } from '../../layers/scope-search';
import { isBeingTyped } from '../reference/stale-advice';
import type { FileRule, Report } from '../rule';
import { agentsIn, homeStart, isNested, mergeByCause, outcomeIn } from '../sessions';

/** A place that is gone. A rule for a type of file often comes from a collection, and waits for the first such file. */
const NAMES_PLACE = /^[\w./][^*/]*(?:\/|$)/;

export const emptyScope: FileRule = {
  id: 'loading/empty-scope',
  severity: 'warning',
  kinds: ['rule'],
  check(context) {
    const { project, file } = context;
    // A personal rule serves many projects, and need not match in this one.
    if (file.isOutside || file.isSample) return [];
    const { workspace } = project;
    const start = homeStart(project, file);
    // A subfolder's rule may be written for an editor that is opened on that folder.
    const isAtRoot = !isNested(project, file);
    const reports = agentsIn(project).flatMap((agent): Report[] => {
      const scope = outcomeIn(project, agent, file, start)?.fate.skip?.scope;
      if (!scope || scope.patterns.length === 0) return [];
      const isExplained = entriesAbout(workspace, project.load(agent, start).faults, file.realPath).some(
        ({ kind }) => kind === 'scope',
      );
      if (isBeingTyped(context, scope.span) || isExplained || fileInScope(workspace, scope, agent.id + file.folder))
        return [];
      const patterns = excerpt(scope.patterns.join(', '));
      const message = {
        en: `"${patterns}" matches no file in this project, so ${agent.name} never loads this rule. Correct the pattern or remove the rule.`,
        zh: `“${patterns}”没有匹配此项目中的任何文件，所以 ${agent.name} 永远不会加载这条规则。请修正模式或删除规则。`,
      };
      const severity = isAtRoot && scope.patterns.some((pattern) => NAMES_PLACE.test(pattern)) ? undefined : 'info';
      return [{ span: scope.span, severity, agents: [agent], message }];
    });
    return mergeByCause(reports);
  },
};
