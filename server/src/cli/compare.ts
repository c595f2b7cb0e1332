import { formatCount } from '../common/message';
import { comparison } from '../views/comparison';
import { AGENTS_OPTION, type Command, FORMAT_OPTION } from './command';
import { SESSION_OPTIONS, sessionOf } from './operands';
import { alignColumns } from './terminal';

const WORDS = {
  file: { en: 'File', zh: '文件' },
  tokens: { en: 'Tokens', zh: 'Token' },
  total: { en: 'Tokens in the prompt (estimate)', zh: '提示词中的 token（估算）' },
};

export const compareCommand: Command = {
  summary: { en: 'Print a table of which agent gets which file', zh: '用表格列出哪个智能体会收到哪个文件' },
  options: { ...SESSION_OPTIONS, agent: AGENTS_OPTION, format: FORMAT_OPTION },
  examples: ['compare --agent claude-code,codex,hermes'],
  run(invocation) {
    const { terminal, language } = invocation;
    const { agents, files } = comparison(sessionOf(invocation));
    const rows = [
      [WORDS.file[language], WORDS.tokens[language], ...agents.map(({ name }) => name)],
      ...files.map(({ label, tokens, verdicts }) => [
        label,
        formatCount(tokens),
        ...verdicts.map(({ stateLabel }) => stateLabel),
      ]),
      [WORDS.total[language], '', ...agents.map(({ tokens }) => formatCount(tokens))],
    ];
    if (invocation.text('format') === 'json') terminal.printJson({ agents, files });
    else terminal.print(alignColumns(rows, [1]));
    return 0;
  },
};
