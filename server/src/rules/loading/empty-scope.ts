import type { Agent, Scope } from '../../agents/agent';
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import type { ContextFile } from '../../layers/context-file';
import { entriesAbout } from '../../layers/fate';
import type { Project } from '../../layers/project';
import { fileInScope } from '../../layers/scope-search';
import { isBeingTyped } from '../reference/stale-advice';
import type { FileRule, Report } from '../rule';
import { agentsIn, homeStart, isNested, mergeByCause, outcomeIn } from '../sessions';

/** A place that is gone. A rule for a type of file often comes from a collection, and waits for the first such file. */
const NAMES_PLACE = /^[\w./][^*/]*(?:\/|$)/;
const FEWEST_EMPTY_IN_TEMPLATE = 4;

function scopeOf(project: Project, agent: Agent, file: ContextFile): Scope | undefined {
  const scope = outcomeIn(project, agent, file, homeStart(project, file))?.fate.skip?.scope;
  return scope?.patterns.length ? scope : undefined;
}

function isEmpty(project: Project, agent: Agent, file: ContextFile, scope: Scope): boolean {
  return !fileInScope(project.workspace, scope, agent.id + file.folder);
}

/** Where most scoped rules match nothing, they wait for code that is still to be written. */
const isTemplate = memoize((project: Project): boolean => {
  const emptiness = project
    .files()
    .filter((file) => file.kind === 'rule' && !file.isOutside && !file.isSample)
    .flatMap((file) => {
      const answers = agentsIn(project).flatMap((agent) => {
        const scope = scopeOf(project, agent, file);
        return scope ? [isEmpty(project, agent, file, scope)] : [];
      });
      return answers.length > 0 ? [answers.every(Boolean)] : [];
    });
  const empty = emptiness.filter(Boolean).length;
  return empty >= FEWEST_EMPTY_IN_TEMPLATE && empty > emptiness.length / 2;
});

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
      const scope = scopeOf(project, agent, file);
      if (!scope) return [];
      const isExplained = entriesAbout(workspace, project.load(agent, start).faults, file.realPath).some(
        ({ kind }) => kind === 'scope',
      );
      if (isBeingTyped(context, scope.span) || isExplained || !isEmpty(project, agent, file, scope)) return [];
      const patterns = excerpt(scope.patterns.join(', '));
      const message = {
        en: `"${patterns}" matches no file in this project, so ${agent.name} never loads this rule. Correct the pattern or remove the rule.`,
        zh: `“${patterns}”没有匹配此项目中的任何文件，所以 ${agent.name} 永远不会加载这条规则。请修正模式或删除规则。`,
      };
      const namesPlace = scope.patterns.some((pattern) => NAMES_PLACE.test(pattern));
      const severity = isAtRoot && namesPlace && !isTemplate(project) ? undefined : 'info';
      return [{ span: scope.span, severity, agents: [agent], message }];
    });
    return mergeByCause(reports);
  },
};
