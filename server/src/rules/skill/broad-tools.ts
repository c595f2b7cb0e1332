import type { FileRule } from '../rule';
import { itemsOfField } from './fields';

const ANY_COMMAND = /^(?:\*|(?:Bash|PowerShell)(?:\(\s*(?:\*:)?\*\s*\))?)$/;

export const broadTools: FileRule = {
  id: 'skill/broad-tools',
  severity: 'info',
  kinds: ['skill', 'command'],
  *check({ document }) {
    const grant = itemsOfField(document, 'allowed-tools').find(({ text }) => ANY_COMMAND.test(text));
    if (!grant) return;
    yield {
      span: grant.span,
      message: {
        en: `"${grant.text}" lets the agent run any command without asking while this is in use. Name the commands, as in Bash(git status *).`,
        zh: `“${grant.text}”允许智能体在使用期间不经询问运行任何命令。请写明具体命令，例如 Bash(git status *)。`,
      },
    };
  },
};
