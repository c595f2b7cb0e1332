import { INSTRUCTION_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import type { Document } from '../../document/document';
import type { Statement } from '../../document/statements';
import { judge } from '../../language/claims/judge';
import { mayBeRule, readerOf } from '../../language/claims/statements';
import { SubjectIndex } from '../../language/claims/subject-index';
import type { FileRule } from '../rule';
import { companionsAbove } from './company';

const indexOf = memoize((document: Document) => {
  const index = new SubjectIndex<Statement>();
  for (const statement of document.statements().filter(mayBeRule)) index.add(readerOf(document)(statement), statement);
  return index;
});

export const contradiction: FileRule = {
  id: 'conflict/contradiction',
  severity: 'warning',
  kinds: INSTRUCTION_KINDS,
  *check({ project, file, document }) {
    for (const { file: upperFile, agents } of companionsAbove(project, file)) {
      if (upperFile.layer !== 1) continue;
      const upperDocument = project.documentOf(upperFile);
      for (const statement of document.statements().filter(mayBeRule)) {
        const below = readerOf(document)(statement);
        for (const upper of indexOf(upperDocument).rivalsOf(below)) {
          const above = readerOf(upperDocument)(upper);
          if ((judge(above, below)?.score ?? 0) < 1) continue;
          const [rule, label] = [excerpt(upper.text), project.workspace.label(upperFile.path)];
          yield {
            span: statement.span,
            agents,
            severity: above.markers.has('firm') ? 'warning' : 'info',
            message: {
              en: `This contradicts “${rule}” in ${label}. The agent receives both and may follow either. Change one, or name the exception.`,
              zh: `这与 ${label} 中的“${rule}”矛盾。智能体会同时收到两条，可能遵循其中任意一条。请修改其中一条，或写明例外。`,
            },
            related: [{ path: upperFile.path, span: upper.span, message: { en: 'The other rule', zh: '另一条规则' } }],
          };
          break;
        }
      }
    }
  },
};
