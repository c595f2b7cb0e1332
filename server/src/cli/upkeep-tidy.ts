import { applyTidy, planTidy, tidyDiff } from '../upkeep/tidy';
import { type Command, openProject } from './command';
import { printable } from './terminal';

const WORDS = {
  nothing: { en: 'Nothing to archive.', zh: '没有需要归档的内容。' },
  preview: { en: 'This is a preview. Add --write to apply it.', zh: '以上只是预览。加上 --write 才会写入。' },
  wrote: { en: 'Wrote', zh: '已写入' },
};

export const tidyCommand: Command = {
  summary: {
    en: 'Move old memory entries to archive/ (a preview by default)',
    zh: '把过期的记忆移到 archive/（默认只预览）',
  },
  options: {
    write: { help: { en: 'Apply the changes', zh: '写入修改' } },
    global: { help: { en: 'Also tidy memory in the home folder', zh: '同时整理主目录中的记忆' } },
  },
  examples: ['tidy', 'tidy --write'],
  run(invocation) {
    const { terminal, language } = invocation;
    const project = openProject(invocation);
    const { workspace } = project;
    const plan = planTidy(project, { includesHome: invocation.isSet('global') });
    if (plan.length === 0) terminal.print([WORDS.nothing[language]]);
    const diff = invocation.isSet('write') ? '' : tidyDiff(workspace, plan);
    const { written, failures } = invocation.isSet('write')
      ? applyTidy(workspace, plan)
      : { written: [], failures: plan.flatMap(({ refusal }) => refusal ?? []) };
    terminal.printRaw(diff);
    terminal.print(written.map((path) => printable(`${WORDS.wrote[language]} ${workspace.label(path)}`)));
    for (const failure of failures) terminal.warn(failure[language]);
    if (diff) terminal.warn(WORDS.preview[language]);
    return failures.length > 0 ? 1 : 0;
  },
};
