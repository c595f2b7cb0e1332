import { groupBy, uniqueBy } from '../../common/collections';
import { getOrCompute } from '../../common/memo';
import { nameOf, parentOf, relativePath } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Listed, Listing, Skip, Start, When } from '../agent';
import { isListed, listingOf, type SkillOutcome } from '../steps/outcomes';
import { scopedSkip } from '../steps/scopes';
import { firstOfEachName } from '../steps/skill-list';
import { duplicateSkip } from '../steps/skips';
import { effectiveStart } from './exclusions';
import { fieldsOf } from './front-matter';
import { withFreeAliases, withinBudget } from './list-budget';
import { invalidSubagentSkip, manualSkip, overrideSkip } from './list-skips';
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
/** A name with a space or with punctuation other than `_.:-` is not shown. */
const NO_ALIAS = /[\s!-,/;-@[-^`{-~]/;

function judgeSubagent(path: string, source: Source): Listed | Skip {
  const { name, description } = fieldsOf(source);
  if (typeof name !== 'string' || typeof description !== 'string' || description === '' || /^$|^-|:/.test(name))
    return invalidSubagentSkip(path, source);
  return { name, path, kind: 'subagent', when: 'start', description: description.trim(), isDescriptionCut: false };
}

/** A nested skill has none if it got a prefix, or if the alias looks as if it had one. */
function aliasOf({ name, path, kind }: Candidate, written: string | undefined, when: When): string | undefined {
  if (kind !== 'skill' || written === undefined || name !== nameOf(parentOf(path))) return undefined;
  return NO_ALIAS.test(written) || (when === 'touch' && written.includes(':')) ? undefined : written;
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
  const full =
    override?.value === 'name-only'
      ? ''
      : (text.summary || (kind === 'skill' ? 'Skill' : 'Custom command')) + text.addition;
  const isDescriptionCut = full.length > MAX_DESCRIPTION;
  return {
    ...found,
    when: scope ? 'touch' : when,
    description: isDescriptionCut ? `${full.slice(0, MAX_DESCRIPTION - 1)}…` : full,
    isDescriptionCut,
    alias: aliasOf(found, text.name, when),
  };
}

/** At start each real file counts once, under the first name met. */
function judgeAll(workspace: Workspace, start: Start, candidates: readonly Candidate[], when: When): SkillOutcome[] {
  const firstNames = new Map<Source, string>();
  return candidates.flatMap((candidate): SkillOutcome[] => {
    const { path, kind } = candidate;
    const source = workspace.read(path);
    if (!source) return [];
    const firstName = getOrCompute(firstNames, source, () => path);
    if (firstName !== path && when === 'start') return [duplicateSkip(workspace, path, firstName)];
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

export function list(workspace: Workspace, given: Start): Listing {
  const start = effectiveStart(workspace, given);
  const shelves = (name: string): string[] => {
    const { managed, user, project } = shelvesOf(workspace, start.cwd, name);
    // Unlike a skill, a project's subagent beats the user's.
    return name === 'agents' ? [managed, ...project, user] : [managed, user, ...project];
  };
  // A skill that waits for a matching file loses its name to any that does not.
  const waits = (outcome: SkillOutcome): number => Number(isListed(outcome) && outcome.when === 'touch');
  const unique = (candidates: readonly Candidate[]): SkillOutcome[] =>
    firstOfEachName(
      workspace,
      CLAUDE_CODE,
      judgeAll(workspace, start, candidates, 'start').sort((a, b) => waits(a) - waits(b)),
    );
  const skills = [
    ...shelves('skills').flatMap((folder) => skillsIn(workspace, folder)),
    ...shelves('commands').flatMap((folder) => commandsIn(workspace, folder)),
  ];
  const nested = nestedCandidates(workspace, start, new Set(skills.map(({ name }) => name)));
  return listingOf([
    ...withinBudget(
      withFreeAliases([...unique(skills), ...judgeAll(workspace, start, nested, 'touch')]),
      start.contextWindow,
    ),
    ...unique(shelves('agents').flatMap((folder) => subagentsIn(workspace, folder))),
    ...shelves('skills').flatMap((folder) => misplacedSkillsIn(workspace, folder)),
  ]);
}
