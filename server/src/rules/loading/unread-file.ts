import type { Agent } from '../../agents/agent';
import { agentsOf } from '../../agents/index';
import { joinMessages } from '../../common/message';
import { joinPath, nameOf, parentOf, relativePath } from '../../common/paths';
import type { ContextFile } from '../../layers/context-file';
import { nearMissKind } from '../../layers/conventions';
import { type Fate, fateOf } from '../../layers/fate';
import type { Project } from '../../layers/project';
import { isNamedByEntry } from '../../upkeep/adoption';
import { perLayout } from '../../workspace/caches';
import type { FileRule, Fix } from '../rule';
import { activeAgent, agentsIn, homeStart, isNested } from '../sessions';
import { properPathOf } from './proper-path';

interface Rename {
  readonly kind: 'rename';
  readonly path: string;
  readonly newPath: string;
}

/** More misnamed files than this in one folder are one mistake, reported once. */
const MAX_REPORTED_APART = 3;

const renamesIn = perLayout((workspace, folder: string): readonly Rename[] =>
  workspace.list(folder).flatMap(({ name }): Rename | [] => {
    const path = joinPath(folder, name);
    const newPath = properPathOf(path);
    return newPath && !workspace.kindOf(newPath) && workspace.status(path)?.size
      ? { kind: 'rename', path, newPath }
      : [];
  }),
);

/** Skills sorted into a folder of their own, one level deeper than the agent looks. */
function skillsGroupedWith({ workspace }: Project, { path }: ContextFile): string[] {
  if (!/\/skills\/[^/]+\/[^/]+\/SKILL\.md$/.test(path)) return [];
  const group = parentOf(parentOf(path));
  const skills = workspace.list(group).map(({ name }) => joinPath(group, `${name}/SKILL.md`));
  return skills.filter((skill) => workspace.status(skill)?.size);
}

function renameFixes(renames: readonly Rename[]): Fix[] {
  const [first] = renames;
  if (!first) return [];
  const name = relativePath(parentOf(first.path), first.newPath);
  const title =
    renames.length === 1
      ? { en: `Rename to ${name}`, zh: `重命名为 ${name}` }
      : { en: `Rename all ${renames.length} files`, zh: `重命名全部 ${renames.length} 个文件` };
  return [{ title, isSafe: false, changes: () => renames }];
}

/** Whether the file lies among this agent's own, so that the author must have written it for this agent. */
function isMeantFor(project: Project, agent: Agent, { path }: ContextFile): boolean {
  const fromRoot = `/${relativePath(project.workspace.root, path)}`;
  return agent.projectFiles.some(([pattern]) => pattern.test(fromRoot));
}

function isPassedOver(project: Project, agent: Agent, file: ContextFile): boolean {
  const isUnread = ({ state, skip }: Fate): boolean =>
    state === 'not-loaded' && (!skip || skip.reason === 'not-read' || skip.reason === 'outside');
  return (
    isUnread(fateOf(project, agent, file, homeStart(project, file))) &&
    (!isNested(project, file) || isUnread(fateOf(project, agent, file)))
  );
}

/** The active agent that this file was written for, with why it does not read it. */
function intendedReader(project: Project, file: ContextFile): { agent: Agent; fate: Fate } | undefined {
  const outcomes = agentsIn(project).map((agent) => ({
    agent,
    fate: fateOf(project, agent, file, homeStart(project, file)),
  }));
  const refusing = outcomes.find(({ fate }) => fate.skip);
  if (refusing) return refusing;
  // Another agent's file is no mistake just because that agent is not being checked.
  const isAnothers = agentsOf(project.workspace).some(
    (agent) => isMeantFor(project, agent, file) && !isPassedOver(project, agent, file),
  );
  const isMisspeltSkill = file.kind === 'skill' && nameOf(file.path) !== 'SKILL.md';
  return isAnothers ? undefined : outcomes.find(({ agent }) => isMisspeltSkill || isMeantFor(project, agent, file));
}

/** A file that is a letter away from one of Claude Code's places, unless the model is pointed to it where it lies. */
function nearMissReader(project: Project, file: ContextFile): { agent: Agent; fate: Fate } | undefined {
  const agent = activeAgent(project, 'claude-code');
  const proper = properPathOf(file.path);
  if (!agent || !proper || project.isNamed(file)) return undefined;
  const label = project.workspace.label(proper);
  const remedy = { en: `It would read ${label}.`, zh: `它会读取的是 ${label}。` };
  return { agent, fate: { ...fateOf(project, agent, file, homeStart(project, file)), remedy } };
}

function leavesBundleBehind({ workspace }: Project, { path }: ContextFile): boolean {
  return path.includes('/.claude/skill/') && workspace.list(parentOf(path)).length > 1;
}

export const unreadFile: FileRule = {
  id: 'loading/unread-file',
  severity: 'warning',
  kinds: ['global', 'entry', 'local', 'rule', 'skill', 'subagent', 'command'],
  *check({ project, file, document }) {
    if (file.isSample || document.text.trim() === '' || /^readme\./i.test(nameOf(file.path))) return;
    const isNearMiss = nearMissKind(file.path) !== undefined;
    if (!isNearMiss && (file.kind === 'subagent' || file.kind === 'command')) return;
    if (!agentsIn(project).every((agent) => isPassedOver(project, agent, file))) return;
    const reader = isNearMiss ? nearMissReader(project, file) : intendedReader(project, file);
    if (!reader) return;
    const inFolder = renamesIn(project.workspace, parentOf(file.path));
    const own = inFolder.filter(({ path }) => path === file.path);
    const renames = own.length > 0 && inFolder.length > MAX_REPORTED_APART ? inFolder : own;
    const grouped = skillsGroupedWith(project, file);
    const [first = file.path, ...rest] = grouped.length > 0 ? grouped : renames.map(({ path }) => path);
    if (first !== file.path) return;
    const others = rest.length;
    // The model finds it all the same where an entry file sends it there.
    const isPointedTo = file.layer === 3 && isNamedByEntry(project, file.folder, relativePath(file.folder, file.path));
    const alike = {
      en: `The same holds for ${others} more files in this folder.`,
      zh: `此文件夹中另有 ${others} 个文件也是如此。`,
    };
    yield {
      span: document.firstLine,
      severity: isNearMiss || isPointedTo || reader.fate.skip?.dependsOnMachine ? 'info' : undefined,
      agents: [reader.agent],
      message: joinMessages(reader.fate.detail, reader.fate.remedy, others > 0 ? alike : undefined),
      fixes: leavesBundleBehind(project, file) ? [] : renameFixes(renames),
    };
  },
};
