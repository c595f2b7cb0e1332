import { groupBy, sumOf, uniqueBy } from '../../common/collections';
import { getOrCompute } from '../../common/memo';
import { nameOf, parentOf, relativePath } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Listed, Listing, Skip, Start, When } from '../agent';
import { duplicateSkip } from '../steps/file-skips';
import { isListed, listingOf, type SkillOutcome } from '../steps/outcomes';
import { scopedSkip } from '../steps/scopes';
import { firstOfEachName, mapListed } from '../steps/skill-list';
import { fieldsOf } from './front-matter';
import { invalidSubagentSkip, manualSkip, overrideSkip } from './list-skips';
import { charactersIn } from './parts';
import { CLAUDE_CODE } from './places';
import { scopeOf } from './scope';
import { settingsFilesOf, strongest } from './settings';
import { skillFaultsOf } from './skill-faults';
import {
  type Candidate,
  commandsIn,
  misplacedSkillsIn,
  nestedSkillsOf,
  shelvesOf,
  skillsIn,
  subagentsIn,
} from './skill-places';
import { skillTextOf } from './skill-text';

const MAX_DESCRIPTION = 1_536;
/** Recordings place it between 5,900 and 6,800. */
const BUILT_IN_SHARE = 6_300;

function judgeSubagent(path: string, source: Source): Listed | Skip {
  const { name } = fieldsOf(source);
  const { description } = skillTextOf(source);
  if (typeof name !== 'string' || description === undefined || /^$|^-|:/.test(name))
    return invalidSubagentSkip(path, source);
  return { name, path, kind: 'subagent', when: 'start', description, isDescriptionCut: false };
}

/** `paths` counts only in a skill that is found at start. */
function judgeSkill(workspace: Workspace, start: Start, found: Candidate, source: Source, when: When): Listed | Skip {
  const { name, path, kind } = found;
  const text = skillTextOf(source);
  const override = strongest(settingsFilesOf(workspace, start.cwd), (data) => stringAt(data, 'skillOverrides', name));
  const scope = kind === 'skill' && when === 'start' ? scopeOf(source, start.cwd) : undefined;
  const skip =
    (text.isManual ? manualSkip(path, source, name) : undefined) ??
    (override && overrideSkip(path, override)) ??
    (scope && !start.touched.some(scope.matches) ? scopedSkip(CLAUDE_CODE, path, scope) : undefined);
  if (skip) return skip;
  const full = override?.value === 'name-only' ? '' : text.summary || (kind === 'skill' ? 'Skill' : 'Custom command');
  const isDescriptionCut = full.length > MAX_DESCRIPTION;
  return {
    ...found,
    when: scope ? 'touch' : when,
    description: isDescriptionCut ? `${full.slice(0, MAX_DESCRIPTION - 1)}…` : full,
    isDescriptionCut,
    alias: kind === 'skill' && text.name !== nameOf(parentOf(path)) ? text.name : undefined,
  };
}

/** Each real file counts once, under the first name met. */
function judgeAll(workspace: Workspace, start: Start, candidates: readonly Candidate[], when: When): SkillOutcome[] {
  const firstNames = new Map<Source, string>();
  return candidates.flatMap((candidate): SkillOutcome[] => {
    const { path, kind } = candidate;
    const source = workspace.read(path);
    if (!source) return [];
    const firstName = getOrCompute(firstNames, source, () => path);
    if (firstName !== path) return [duplicateSkip(workspace, CLAUDE_CODE, path, firstName)];
    const verdict =
      kind === 'subagent' ? judgeSubagent(path, source) : judgeSkill(workspace, start, candidate, source, when);
    return [verdict, ...skillFaultsOf(source).map((fault) => ({ ...fault, path }))];
  });
}

/** A nested skill whose name is taken gets its folder in front. One that was first also stays under its plain name. */
function nestedCandidates(workspace: Workspace, { cwd, touched }: Start, taken: ReadonlySet<string>): Candidate[] {
  const met = touched.flatMap((file, turn) =>
    nestedSkillsOf(workspace, cwd, file).map((skill) => ({ ...skill, turn })),
  );
  const byName = groupBy(
    uniqueBy(met, ({ path }) => path),
    ({ name }) => name,
  );
  return [...byName].flatMap(([name, namesakes]) => {
    const plain = namesakes.map(({ path, kind }) => ({ name, path, kind }));
    const owner = (path: string): string => relativePath(cwd, parentOf(parentOf(parentOf(parentOf(path)))));
    const prefixed = plain.map((skill) => ({ ...skill, name: `${owner(skill.path)}:${name}` }));
    if (taken.has(name) || namesakes[0]?.turn === namesakes[1]?.turn) return prefixed;
    return plain.length === 1 ? plain : [...plain.slice(0, 1), ...prefixed];
  });
}

/** Every name is listed. Descriptions are added in order, each if it still fits in 1% of the window. */
function withinBudget(outcomes: readonly SkillOutcome[], window: number | undefined): SkillOutcome[] {
  const atStart = outcomes.filter(isListed).filter(({ when }) => when === 'start');
  const names = new Set(atStart.map(({ name }) => name));
  let room = charactersIn(1, window) - BUILT_IN_SHARE - sumOf(names, (name) => `- ${name}\n`.length);
  return mapListed(outcomes, (listed) => {
    const skill = listed.alias !== undefined && names.has(listed.alias) ? { ...listed, alias: undefined } : listed;
    const cost = `: ${skill.description}`.length;
    if (skill.description === '' || skill.when === 'touch') return skill;
    if (cost > room) return { ...skill, description: '', isDescriptionCut: true };
    room -= cost;
    return skill;
  });
}

export function list(workspace: Workspace, given: Start): Listing {
  const start = { ...given, cwd: workspace.realPath(given.cwd) };
  const shelves = (name: string): string[] => {
    const { managed, user, project } = shelvesOf(workspace, start.cwd, name);
    // Unlike a skill, a project's subagent beats the user's.
    return name === 'agents' ? [managed, ...project, user] : [managed, user, ...project];
  };
  const unique = (candidates: readonly Candidate[]): SkillOutcome[] =>
    firstOfEachName(workspace, CLAUDE_CODE, judgeAll(workspace, start, candidates, 'start'));
  const skills = [
    ...shelves('skills').flatMap((folder) => skillsIn(workspace, folder)),
    ...shelves('commands').flatMap((folder) => commandsIn(workspace, folder)),
  ];
  const nested = nestedCandidates(workspace, start, new Set(skills.map(({ name }) => name)));
  return listingOf([
    ...withinBudget(unique(skills), start.contextWindow),
    ...judgeAll(workspace, start, nested, 'touch'),
    ...unique(shelves('agents').flatMap((folder) => subagentsIn(workspace, folder))),
    ...shelves('skills').flatMap((folder) => misplacedSkillsIn(workspace, folder)),
  ]);
}
