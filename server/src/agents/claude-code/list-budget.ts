import { groupBy, sumOf } from '../../common/collections';
import { parentOf } from '../../common/paths';
import { widthOf } from '../../common/width';
import type { Listed } from '../agent';
import { isListed, type SkillOutcome } from '../steps/outcomes';
import { mapListed } from '../steps/skill-list';
import { charactersIn } from './parts';

/** What the built-in skills take, measured with descriptions of halving length. The list counts in terminal cells. */
const BUILT_IN_SHARE = 6_314;

/** An alias is shown only if no skill has that name, and no earlier one has that alias. */
export function withFreeAliases(outcomes: readonly SkillOutcome[]): SkillOutcome[] {
  const all = outcomes.filter(isListed);
  const names = new Set(all.map(({ name }) => name));
  const namesAtStart = new Set(all.flatMap(({ name, when }) => (when === 'start' ? name : [])));
  const aliases = new Set<string>();
  return mapListed(outcomes, (skill) => {
    const { alias, when } = skill;
    if (alias === undefined) return skill;
    const isTaken = (when === 'start' ? namesAtStart : names).has(alias) || aliases.has(alias);
    aliases.add(alias);
    return isTaken ? { ...skill, alias: undefined } : skill;
  });
}

/** Every name is listed. Descriptions are added in order, each if it still fits. */
function leftWithoutRoom(skills: readonly Listed[], width: number): Listed[] {
  const lineOf = ({ name, alias }: Listed): string => (alias ? `- ${name} (${alias}) ` : `- ${name} `);
  let room = width - sumOf(skills, (skill) => widthOf(lineOf(skill)));
  return skills.filter(({ description }) => {
    const cost = description === '' ? 0 : widthOf(`: ${description}`);
    if (cost > Math.max(0, room)) return true;
    room -= cost;
    return false;
  });
}

/** A list may take 1% of the window. The skills of a folder that a read brings in come in a list of their own. */
export function withinBudget(outcomes: readonly SkillOutcome[], window: number | undefined): SkillOutcome[] {
  const lists = groupBy(outcomes.filter(isListed), ({ when, path }) =>
    when === 'start' ? when : parentOf(parentOf(path)),
  );
  const bare = new Set(
    [...lists].flatMap(([key, skills]) =>
      leftWithoutRoom(skills, charactersIn(1, window) - (key === 'start' ? BUILT_IN_SHARE : 0)),
    ),
  );
  return mapListed(outcomes, (skill) =>
    bare.has(skill) ? { ...skill, description: '', isDescriptionCut: true } : skill,
  );
}
