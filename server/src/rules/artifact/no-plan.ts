import { memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import type { Project } from '../../layers/project';
import { newArtifact } from '../../upkeep/new-artifact';
import { stagedTasks } from '../../upkeep/tasks';
import type { FileRule } from '../rule';

/** Each task that lacks a plan, by the path of its first record of execution. */
const unplannedOf = memoize((project: Project) => {
  const unplanned = stagedTasks(project).flatMap(({ name: module, tasks }) =>
    tasks
      .filter(({ lacksPlan }) => lacksPlan)
      .map(
        ({ name, artifacts }) =>
          [artifacts.find(({ stage }) => stage === 'execute')?.path, { module, task: name }] as const,
      ),
  );
  return new Map(unplanned);
});

export const noPlanRule: FileRule = {
  id: 'artifact/no-plan',
  severity: 'info',
  kinds: ['artifact'],
  *check({ project, file, document }) {
    const found = file.path.includes('/.context/exec') ? unplannedOf(project).get(file.path) : undefined;
    if (!found) return;
    const [task, module] = [excerpt(found.task), excerpt(found.module)];
    yield {
      span: document.firstLine,
      message: {
        en: `"${task}" was executed without a plan in plan/${module}/, so its review has no criteria to check against. Write the plan, or name its file here.`,
        zh: `“${task}”已经执行，但 plan/${module}/ 中没有对应的计划，审查时将缺少验收标准。请补写计划，或在此写出计划的文件名。`,
      },
      fixes: [
        {
          title: { en: 'Create the plan', zh: '创建计划' },
          isSafe: false,
          changes: () => [newArtifact(project, { stage: 'plan', ...found }) ?? []].flat(),
        },
      ],
    };
  },
};
