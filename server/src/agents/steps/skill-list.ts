import { getOrCompute } from '../../common/memo';
import type { Workspace } from '../../workspace/workspace';
import type { Explanation, Listed, Skip } from '../agent';
import { isListed, type SkillOutcome } from './outcomes';
import { judgeSkill, type SkillDemands } from './skill-header';
import { type SkillReach, searchSkills } from './skill-search';
import { shadowedSkip } from './skips';

export type SkillRules = SkillReach & SkillDemands;

/** What the agent makes of each skill under these folders, in their order. */
export function skillsUnder(workspace: Workspace, roots: readonly string[], rules: SkillRules): SkillOutcome[] {
  return [...new Set(roots)]
    .flatMap((root) => searchSkills(workspace, root, rules))
    .map((found) => (typeof found === 'string' ? judgeSkill(workspace, found, rules) : found));
}

export function mapListed(outcomes: readonly SkillOutcome[], change: (skill: Listed) => Listed | Skip): SkillOutcome[] {
  return outcomes.map((outcome) => (isListed(outcome) ? change(outcome) : outcome));
}

function takenInstead(agent: string, name: string, winner: string): Explanation['detail'] {
  return {
    en: `${agent} lists "${name}" once, and takes it from ${winner}.`,
    zh: `${agent} 只列出一个“${name}”，取自 ${winner}。`,
  };
}

/** Of those with one name, the first stays. */
export function firstOfEachName(
  workspace: Workspace,
  agent: string,
  outcomes: readonly SkillOutcome[],
  explain = takenInstead,
): SkillOutcome[] {
  const winners = new Map<string, Listed>();
  return mapListed(outcomes, (skill) => {
    const winner = getOrCompute(winners, skill.name, () => skill);
    if (winner === skill) return skill;
    return shadowedSkip(workspace, skill.path, winner.path, {
      detail: explain(agent, skill.name, workspace.label(winner.path)),
      remedy: { en: 'Rename or remove one of the two.', zh: '请重命名或删除其中一个。' },
    });
  });
}

export function overflowSkip(agent: string, path: string): Skip {
  return {
    path,
    reason: 'cut',
    detail: {
      en: `${agent}'s list of skills is full before this one.`,
      zh: `轮到此技能之前，${agent} 的技能列表已满。`,
    },
    remedy: { en: 'Remove or switch off skills that you do not use.', zh: '请删除或停用不用的技能。' },
  };
}
