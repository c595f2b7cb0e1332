import type { Language, Message } from '../common/message';
import { dayAt } from '../language/dates';
import type { Project } from '../layers/project';
import type { Change } from '../workspace/changes';
import { hasAdoptedContext, languageOfProject } from './adoption';
import { type Artifact, artifactPath, GENERAL_MODULE, STAGE_NAMES, STAGES, type Stage } from './artifacts';
import { freeName, linkTo, slugOf } from './naming';
import { stagedTasks } from './tasks';

const OUTLINES: Readonly<Record<Stage, Message>> = {
  explore: { en: '## Question\n\n## Findings\n\n## Open points\n', zh: '## 问题\n\n## 发现\n\n## 待确认\n' },
  plan: {
    en: '## Goal\n\n## Steps\n\n## Interfaces\n\n## Acceptance criteria\n',
    zh: '## 目标\n\n## 任务拆解\n\n## 接口定义\n\n## 验收标准\n',
  },
  execute: {
    en: '## What was done\n\n## Departures from the plan\n\n## Checks run\n',
    zh: '## 完成的工作\n\n## 与计划的差异\n\n## 已运行的验证\n',
  },
  review: {
    en: '## Findings\n\n## Verdict\n\n- [ ] Every finding is fixed or accepted.\n',
    zh: '## 问题清单\n\n## 结论\n\n- [ ] 所有问题均已修复或接受。\n',
  },
  decisions: { en: '## Decision\n\n## Reasons\n\n## Alternatives\n', zh: '## 决定\n\n## 理由\n\n## 备选方案\n' },
  notes: { en: '', zh: '' },
};

export interface ArtifactRequest {
  readonly stage: Stage;
  readonly module?: string;
  readonly task: string;
  /** For a project with no entry file to tell its language from. */
  readonly language?: Language;
}

/** A module that exists keeps its spelling. Anything else becomes folder names that cannot lead elsewhere. */
function moduleFolderOf(project: Project, written: string): string {
  if (stagedTasks(project).some(({ name }) => name === written)) return written;
  return written.split(/[/\\]/).map(slugOf).filter(Boolean).join('/');
}

function earlierArtifacts(project: Project, stage: Stage, module: string, task: string): Artifact[] {
  const tasks = stagedTasks(project).find(({ name }) => name === (module || GENERAL_MODULE))?.tasks;
  const artifacts = tasks?.find(({ name }) => name === task)?.artifacts ?? [];
  return artifacts.filter((artifact) => STAGES.indexOf(artifact.stage) < STAGES.indexOf(stage));
}

/** A new file in its right place, linked to the task's earlier ones. `undefined` if the task's name has no word. */
export function newArtifact(project: Project, request: ArtifactRequest): Change | undefined {
  const { workspace } = project;
  const { stage } = request;
  const task = slugOf(request.task);
  if (!task) return undefined;
  const module = moduleFolderOf(project, request.module ?? '');
  const day = dayAt(workspace.host.now());
  const pathOf = (name: string): string => artifactPath(workspace, workspace.root, { stage, module, day, task: name });
  const path = pathOf(freeName(workspace, task, pathOf));
  const language = languageOfProject(project, request.language);
  const title = `# ${STAGE_NAMES[stage][language]}${{ en: ': ', zh: '：' }[language]}${request.task.trim().replace(/\s+/g, ' ')}\n`;
  const links = earlierArtifacts(project, stage, module, task)
    .map((earlier) => `- ${linkTo(`${earlier.stageFolder}/${earlier.stem}`, earlier.path, path)}\n`)
    .join('');
  return { kind: 'create', path, text: [title, links, OUTLINES[stage][language]].filter(Boolean).join('\n') };
}

export const NAMELESS_TASK: Message = {
  en: 'The name of the task needs at least one letter or digit.',
  zh: '任务名称至少要包含一个文字或数字。',
};

/** Set while no agent is told about `.context/`. */
export function adoptionNotice(project: Project): Message | undefined {
  if (hasAdoptedContext(project)) return undefined;
  return {
    en: 'No entry file names .context/, so agents do not know of it. "Set Up Layers" or "context-layers init" adds the rule.',
    zh: '没有入口文件提到 .context/，智能体并不知道它的存在。“创建分层文件”或“context-layers init”可以添加这条规则。',
  };
}
