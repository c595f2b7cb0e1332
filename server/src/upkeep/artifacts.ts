// `.context/{stage}/{module}/{date}-{task}.md`, and free-form `notes/`.
import type { Message } from '../common/message';
import { joinPath, relativePath } from '../common/paths';
import { type Day, findDates, formatDay } from '../language/dates';
import { inventoryOf } from '../layers/inventory';
import { perLayout } from '../workspace/caches';
import type { Workspace } from '../workspace/workspace';

export const STAGES = ['explore', 'plan', 'execute', 'review', 'decisions', 'notes'] as const;

export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Readonly<Record<Stage, Message>> = {
  explore: { en: 'Exploration', zh: '探索' },
  plan: { en: 'Plan', zh: '计划' },
  execute: { en: 'Execution', zh: '执行' },
  review: { en: 'Review', zh: '审查' },
  decisions: { en: 'Decision', zh: '决策' },
  notes: { en: 'Note', zh: '备忘' },
};

/** For work that belongs to no one module. */
export const GENERAL_MODULE = 'general';

/** What a path under `.context/` says about its file. */
export interface Artifact {
  readonly path: string;
  /** The folder that holds `.context/`. */
  readonly owner: string;
  /** The first folder inside `.context/`, as written. Empty for a file directly inside. */
  readonly stageFolder: string;
  readonly stage?: Stage;
  /** Empty when there is none. */
  readonly module: string;
  /** The file's name without `.md`, or that of the dated folder that holds the files of one task. */
  readonly stem: string;
  /** Set when the stem has the right form. */
  readonly day?: Day;
  /** The stem without its date. */
  readonly task: string;
}

const DATED_STEM = /^\d{4}-\d\d-\d\d-./;

export function stageNamed(name: string): Stage | undefined {
  return name === 'exec' ? 'execute' : STAGES.find((stage) => stage === name);
}

export function parseArtifact(workspace: Workspace, path: string): Artifact | undefined {
  const at = path.indexOf('/.context/', workspace.root.length);
  if (at < 0) return undefined;
  const owner = path.slice(0, at);
  const folders = relativePath(joinPath(owner, '.context'), path).split('/');
  const name = (folders.pop() as string).replace(/\.md$/i, '');
  const [stageFolder = '', ...inner] = folders;
  const taskFolder = inner.findIndex((folder, index) => index > 0 && DATED_STEM.test(folder));
  const stem = inner[taskFolder] ?? name;
  const [date] = findDates(stem);
  return {
    path,
    owner,
    stageFolder,
    stage: stageNamed(stageFolder),
    module: (taskFolder < 0 ? inner : inner.slice(0, taskFolder)).join('/'),
    stem,
    day: date?.start === 0 && DATED_STEM.test(stem) ? date.day : undefined,
    task: date ? `${stem.slice(0, date.start)}-${stem.slice(date.end)}`.replace(/^[-_ ]+|[-_ ]$/g, '') : stem,
  };
}

/** A file that introduces its folder. */
export function isGuide({ stem }: Artifact): boolean {
  return /^(?:readme|index|索引|claude|agents|gemini|hermes|_?template)$/i.test(stem);
}

/** The artifacts in the root's `.context/`. */
export const artifactsOf = perLayout((workspace): readonly Artifact[] =>
  inventoryOf(workspace)
    .inProject.flatMap(({ kind, path }) => (kind === 'artifact' && parseArtifact(workspace, path)) || [])
    .filter((artifact) => artifact.owner === workspace.root && !isGuide(artifact)),
);

export interface Place {
  readonly stage: Stage;
  readonly module: string;
  readonly day: Day;
  readonly task: string;
}

/** A project that already spells it `exec/` keeps doing so. */
export function artifactPath(workspace: Workspace, owner: string, { stage, module, day, task }: Place): string {
  const has = (name: string): boolean => workspace.isFolder(joinPath(owner, `.context/${name}`));
  const stageFolder = stage === 'execute' && has('exec') && !has('execute') ? 'exec' : stage;
  const moduleFolder = module || (stage === 'notes' ? '' : GENERAL_MODULE);
  return [owner, '.context', stageFolder, moduleFolder, `${formatDay(day)}-${task}.md`].filter(Boolean).join('/');
}
