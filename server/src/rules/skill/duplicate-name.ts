import type { Explanation, Listed } from '../../agents/agent';
import { groupBy } from '../../common/collections';
import { LISTED_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import { isTemplate } from '../../references/stale/locate';
import type { FileRule, Report, RuleContext } from '../rule';
import { mergeByCause, reportOfFault } from '../sessions';
import { type ByAgent, listingsFor, verdictsOn } from './listings';
import { isPlainPage } from './plain-page';

type Clash = ByAgent<Explanation & { readonly by: string }>;

const keyOf = ({ kind, name }: Listed): string => `${kind} ${name}`;
const byName = memoize((listed: readonly Listed[]) => groupBy(listed, keyOf));

/** Codex lists both skills, and the model cannot tell which is meant. */
function listedTwice(context: RuleContext): Clash[] {
  const { workspace } = context.project;
  return listingsFor(context).flatMap(({ agent, listed }) => {
    const own = verdictsOn(context).listed.find((item) => item.agent === agent);
    const first = own && byName(listed).get(keyOf(own))?.[0];
    if (!own || !first || first.path === own.path) return [];
    const [name, other] = [excerpt(own.name), workspace.label(first.path)];
    const detail = {
      en: `${agent.name} lists both this and ${other} as "${name}", so the model may pick either.`,
      zh: `${agent.name} 把它和 ${other} 都列为“${name}”，模型可能选中任何一个。`,
    };
    return [{ agent, by: first.path, detail, remedy: { en: 'Rename one of the two.', zh: '请重命名其中一个。' } }];
  });
}

/** `.claude` for `.claude/skills/a/SKILL.md`, with the folders above it. */
function agentFolderOf({ project }: RuleContext, path: string): string {
  return project.workspace.label(path).replace(/(?:^|\/)(?:skills?|commands?|agents?)\/.*/, '');
}

export const duplicateName: FileRule = {
  id: 'skill/duplicate-name',
  severity: 'warning',
  kinds: LISTED_KINDS,
  check(context) {
    const { project, file, document } = context;
    const lost = verdictsOn(context).skipped.flatMap(({ by, reason, ...skip }) =>
      by && (reason === 'shadowed' || reason === 'duplicate') ? [{ ...skip, by }] : [],
    );
    const reports = [...lost, ...listedTwice(context)].flatMap(({ agent, by: path, detail, remedy }): Report | [] => {
      const winner = project.documentOf({ path, kind: file.kind });
      // With a link or an exact copy nothing is lost.
      if (winner.text.trim() === document.text.trim()) return [];
      const span = document.field('name')?.valueSpan ?? document.firstLine;
      // A version for each agent, a personal one, or a command that starts its skill is often meant.
      const isMinor =
        isTemplate(file.path) ||
        agentFolderOf(context, path) !== agentFolderOf(context, file.path) ||
        project.fileAt(path)?.kind !== file.kind ||
        isPlainPage(context);
      return {
        ...reportOfFault(agent, { span, detail, remedy, isMinor }),
        related: [{ path, span: winner.firstLine, message: { en: 'Has the same name', zh: '名称相同' } }],
      };
    });
    return mergeByCause(reports, ({ related }) => related?.[0]?.path);
  },
};
