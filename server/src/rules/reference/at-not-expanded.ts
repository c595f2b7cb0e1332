import { INSTRUCTION_KINDS } from '../../common/kinds';
import { excerpt, joinMessages, listOf } from '../../common/message';
import { importersOf, spellImport } from '../../references/dialects';
import type { FileRule } from '../rule';
import { settledReferences } from './at-problems';
import { changeTo } from './change-to';

const USE_A_PROMPT = {
  en: 'Put it in a prompt, or say in words what the agent should read.',
  zh: '请把它放进提示词，或用文字说明智能体应当阅读什么。',
};

export const atNotExpanded: FileRule = {
  id: 'reference/at-not-expanded',
  severity: 'info',
  kinds: [...INSTRUCTION_KINDS, 'skill', 'subagent'],
  *check(context) {
    const { project, file, document } = context;
    for (const reference of settledReferences(context).filter(({ problem }) => !problem)) {
      const { span, raw, kind, path, range } = reference;
      const effect = {
        en: `No agent expands ${excerpt(raw)} in a context file: the model gets these words and no content.`,
        zh: `任何智能体都不会展开上下文文件中的 ${excerpt(raw)}：模型只会看到这几个字，看不到内容。`,
      };
      const names = kind === 'file' ? importersOf(project, file).map(({ name }) => name) : [];
      if (!path || names.length === 0) {
        yield { span, message: joinMessages(effect, USE_A_PROMPT) };
        continue;
      }
      const written = spellImport(project.workspace, file.path, path);
      const remedy = {
        en: `For ${listOf(names).en}, write the import ${written}${range ? ', which loads the whole file' : ''}.`,
        zh: `对 ${listOf(names).zh}，请改用导入 ${written}${range ? '（会加载整个文件）' : ''}。`,
      };
      const spaceAt = (offset: number): string => (/\S/.test(document.text.charAt(offset)) ? ' ' : '');
      const fix = changeTo(context, reference, spaceAt(span.start - 1) + written + spaceAt(span.end));
      yield { span, message: joinMessages(effect, remedy), fixes: [fix] };
    }
  },
};
