// What the rules on `@` references share: each reports one kind of problem that resolving found.
import { type FileKind, MARKDOWN_KINDS } from '../../common/kinds';
import { isInCodeBlock, referencesIn } from '../../references/in-file';
import type { Problem } from '../../references/problems';
import type { Resolved } from '../../references/resolve';
import { type Fix, type Report, type RuleContext, replaceWith } from '../rule';

/** Records of the past may rightly name what is gone. */
export const LIVE_KINDS: readonly FileKind[] = MARKDOWN_KINDS.filter(
  (kind) => !['doc', 'memory', 'artifact'].includes(kind),
);

const VARIABLE = /\$\{|\{\{|\$[A-Z\d]|^[<{[]/;
const PLACEHOLDER =
  /^(?:N|n|path|file(?:name)?|dir|folder|url|link|路径|文件名?|目录|链接)(?:$|[:：])|path\/to\/|\.\.\.|xxx/i;

/** The references that are not still being typed. */
export function settledReferences({ project, file, document, cursor }: RuleContext): Resolved[] {
  const isBeingTyped = ({ span }: Resolved): boolean =>
    cursor !== undefined &&
    cursor > span.start &&
    cursor <= span.end + 4 &&
    /^[:.#"'`-]*$/.test(document.text.slice(span.end, cursor));
  return referencesIn(project.workspace, file, document).filter((reference) => !isBeingTyped(reference));
}

/** Templates, examples and global files speak of paths and repositories that we cannot see. */
function isForElsewhere({ file, document }: RuleContext, { target, span }: Resolved): boolean {
  if (file.isSample || VARIABLE.test(target) || isInCodeBlock(document, span.start)) return true;
  return file.kind !== 'prompt' && (file.isOutside || PLACEHOLDER.test(target));
}

type FixesFor = (reference: Resolved, context: RuleContext) => readonly Fix[];

/** A fault is an error in a prompt, where the reference is certainly lost, and otherwise a warning. */
export function reportsOf(kind: Problem['kind'], fixesFor?: FixesFor): (context: RuleContext) => Iterable<Report> {
  return function* (context) {
    for (const reference of settledReferences(context)) {
      const { problem, span } = reference;
      if (problem?.kind !== kind || isForElsewhere(context, reference)) continue;
      const isMilder = context.file.kind !== 'prompt' || problem.isPartial;
      yield {
        span,
        message: problem.message,
        severity: isMilder ? 'warning' : undefined,
        fixes: fixesFor?.(reference, context),
      };
    }
  };
}

export function removal({ file }: RuleContext, { span }: Resolved): Fix {
  return replaceWith({ en: 'Remove the reference', zh: '删除此引用' }, file.path, span, '');
}
