import { formatCount } from '../../common/message';
import { type Comparison, MAX_COMPARISONS } from '../../language/claims/contradictions';
import { MAX_RULES_PER_SUBJECT } from '../../language/claims/subject-index';
import type { ContextFile } from '../../layers/context-file';
import type { Report, RuleContext } from '../rule';
import { MAX_FILES_COMPARED, sessionsWith } from './company';

/** Says that the search for contradictions was cut short, so that silence is not taken for agreement. */
export function limitReportOf(
  { project }: RuleContext,
  other: ContextFile,
  { limit, statement }: NonNullable<Comparison['cut']>,
): Report {
  const label = project.workspace.label(other.path);
  const most = formatCount(limit === 'subject' ? MAX_RULES_PER_SUBJECT : MAX_COMPARISONS);
  const messages = {
    subject: {
      en: `${label} is over the limit of ${most} rules on one subject, so this statement was not compared with the later ones. Merge or remove some of them.`,
      zh: `${label} 中同一主题的规则超过了 ${most} 条的上限，因此这句话没有与后面的规则比对。请合并或删去一部分。`,
    },
    comparisons: {
      en: `From here on, statements were not checked for contradictions with ${label}: the limit of ${most} comparisons was reached. Shorten or split the file.`,
      zh: `比对次数达到了 ${most} 次的上限，因此从这里起没有检查与 ${label} 的矛盾。请精简或拆分文件。`,
    },
  };
  return { span: statement.span, severity: 'info', message: messages[limit] };
}

export function fileLimitReportOf({ project, file }: RuleContext): Report | undefined {
  const agents = sessionsWith(project, file).flatMap(({ agent, passesLimit }) => (passesLimit ? [agent] : []));
  if (agents.length === 0) return undefined;
  const message = {
    en: `More than the limit of ${MAX_FILES_COMPARED} files load together, so no file is compared with this one or with those that load after it. Merge some of them, or give them a scope.`,
    zh: `同时加载的文件超过了 ${MAX_FILES_COMPARED} 个的上限，因此其他文件不会与此文件及其后加载的文件比对。请合并一部分，或为它们限定范围。`,
  };
  return { span: { start: 0, end: 0 }, severity: 'info', agents, message };
}
