// Where a file that is in the wrong place, or has the wrong name, belongs in `.context/`.
import { extensionOf, nameOf } from '../common/paths';
import { type Day, findDates } from '../language/dates';
import type { Project } from '../layers/project';
import { type Artifact, artifactPath, type Stage } from './artifacts';
import { lastUpdateOf } from './last-update';
import { freeName, slugOf } from './naming';

const STAGE_HINTS: readonly (readonly [Stage, RegExp])[] = [
  ['review', /review|audit|审查|评审|审计|检查/i],
  ['plan', /plan|design|proposal|计划|方案|规划|设计/i],
  ['decisions', /decision|(?<![a-z])adrs?(?![a-z])|决策|选型/i],
  ['explore', /explor|analys|research|investigat|finding|探索|分析|调研/i],
  ['execute', /exec|implement|migration|fix|执行|实施|实现|修复/i],
];

/** The stage that the first telling name suggests. */
export function likelyStageOf(...names: readonly string[]): Stage {
  return names.flatMap((name) => STAGE_HINTS.find(([, hint]) => hint.test(name))?.[0] ?? [])[0] ?? 'notes';
}

function dayOfFile(project: Project, path: string): Day {
  const document = project.documentOf({ path, kind: 'artifact' });
  const [named] = findDates(nameOf(path).replace(/(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3'));
  const [stated] = findDates(document.field('date')?.raw.slice(0, 40) ?? '');
  return (named ?? stated)?.day ?? lastUpdateOf(project.workspace, path, document);
}

/** A path that no rule objects to. */
export function properPathOf(
  project: Project,
  { path, owner, module, task }: Pick<Artifact, 'path' | 'owner' | 'module' | 'task'>,
  stage: Stage,
): string {
  const { workspace } = project;
  const day = dayOfFile(project, path);
  const folders = module.split('/').map((folder) => (AWKWARD_CHARACTER.test(folder) ? slugOf(folder) : folder));
  const pathOf = (name: string): string =>
    artifactPath(workspace, owner, { stage, module: folders.filter(Boolean).join('/'), day, task: name }).replace(
      /\.md$/,
      extensionOf(path),
    );
  const name = slugOf(task.replace(/^20\d\d[-_.]?\d\d?[-_.]?\d\d?(?!\d)/, '')) || 'untitled';
  return pathOf(freeName(workspace, name, pathOf));
}

/** Quotes and full-width forms, which a model retypes as other characters and then cannot find the file. */
export const AWKWARD_CHARACTER = /[‘’“”„"\u3000-\u3003\u3008-\u3011\uFF01-\uFF5E]/;
