import { nameOf, parentOf, relativePath } from '../../common/paths';
import { stringAt } from '../../document/settings-files';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Fault, Listed, Listing, Skip, Start, When } from '../agent';
import { duplicateSkip } from '../steps/file-skips';
import { clashSkip, invalidSubagentSkip, manualSkip, overrideSkip } from './list-skips';
import { charactersIn } from './parts';
import { scopedSkip } from './rules';
import { scopeOf } from './scope';
import { settingsFilesOf, strongest } from './settings';
import { skillFaultsOf } from './skill-faults';
import {
  type Candidate,
  commandsIn,
  misplacedSkillsIn,
  nestedFoldersOf,
  outerFoldersOf,
  projectFoldersOf,
  skillsIn,
  subagentsIn,
} from './skill-places';
import { skillTextOf } from './skill-text';

const MAX_DESCRIPTION = 1_536;
/** Recordings place it between 5,900 and 6,800. */
const BUILT_IN_SHARE = 6_300;

/** Every name is listed. Descriptions are added in order, each if it still fits in 1% of the window. */
function withinBudget(skills: readonly Listed[], window: number | undefined): Listed[] {
  let room = charactersIn(1, window) - BUILT_IN_SHARE;
  for (const { name } of skills) room -= `- ${name}\n`.length;
  return skills.map((skill) => {
    const cost = `: ${skill.description}`.length;
    if (skill.description === '') return skill;
    if (cost > room) return { ...skill, description: '', isDescriptionCut: true };
    room -= cost;
    return skill;
  });
}

/** Takes candidates strongest first. */
class Catalogue {
  readonly listed: Listed[] = [];
  readonly skipped: Skip[] = [];
  readonly faults: Fault[] = [];
  readonly owners = new Map<string, string>();
  private readonly files = new Map<string, string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly start: Start,
  ) {}

  add(candidate: Candidate, when: When): void {
    const { workspace } = this;
    const { path, kind } = candidate;
    const source = workspace.read(path);
    if (!source) return;
    const twin = this.files.get(source.path);
    if (twin !== undefined) {
      if (twin !== path) this.skipped.push(duplicateSkip(workspace, 'Claude Code', path, twin));
      return;
    }
    this.files.set(source.path, path);
    this.faults.push(...skillFaultsOf(source, kind).map((fault) => ({ ...fault, path })));
    const result = kind === 'subagent' ? this.subagent(path, source) : this.skill(candidate, source, when);
    if ('reason' in result) this.skipped.push(result);
    else this.listed.push(result);
  }

  /** A skill that is hidden still holds its name. */
  private claim(name: string, path: string): Skip | undefined {
    const owner = this.owners.get(name);
    if (owner !== undefined) return clashSkip(this.workspace, path, name, owner);
    this.owners.set(name, path);
    return undefined;
  }

  private subagent(path: string, source: Source): Listed | Skip {
    const { name, description } = skillTextOf(source);
    if (name === undefined || description === undefined || name.includes(':')) return invalidSubagentSkip(path, source);
    return (
      this.claim(name, path) ?? { name, path, kind: 'subagent', when: 'start', description, isDescriptionCut: false }
    );
  }

  private skill({ name, path, kind }: Candidate, source: Source, when: When): Listed | Skip {
    const { cwd, touched } = this.start;
    const text = skillTextOf(source);
    const override = strongest(settingsFilesOf(this.workspace, cwd), (data) => stringAt(data, 'skillOverrides', name));
    const scope = kind === 'skill' ? scopeOf(source, cwd) : undefined;
    const skip =
      this.claim(name, path) ??
      (text.isManual ? manualSkip(path, source, name) : undefined) ??
      (override && overrideSkip(path, override)) ??
      (scope && !touched.some(scope.matches) ? scopedSkip(path, scope) : undefined);
    if (skip) return skip;
    const full = override?.value === 'name-only' ? '' : text.summary || (kind === 'skill' ? 'Skill' : 'Custom command');
    const isDescriptionCut = full.length > MAX_DESCRIPTION;
    return {
      name,
      path,
      kind,
      when: scope ? 'touch' : when,
      description: isDescriptionCut ? `${full.slice(0, MAX_DESCRIPTION - 1)}…` : full,
      isDescriptionCut,
      alias: kind === 'skill' && text.name !== nameOf(parentOf(path)) ? text.name : undefined,
    };
  }
}

export function list(workspace: Workspace, start: Start): Listing {
  const cwd = workspace.realPath(start.cwd);
  const { managed, user } = outerFoldersOf(workspace);
  const project = projectFoldersOf(workspace, cwd);
  const folders = [managed, user, ...project];
  const nested = nestedFoldersOf(workspace, cwd, start.touched);

  const skills = new Catalogue(workspace, { ...start, cwd });
  for (const find of [skillsIn, commandsIn]) {
    for (const candidate of folders.flatMap((folder) => find(workspace, folder))) skills.add(candidate, 'start');
  }
  for (const folder of nested) {
    for (const skill of skillsIn(workspace, folder)) {
      const prefix = skills.owners.has(skill.name) ? `${relativePath(cwd, parentOf(folder))}:` : '';
      skills.add({ ...skill, name: prefix + skill.name }, 'touch');
    }
  }
  // Unlike a skill, a project's subagent beats the user's.
  const subagents = new Catalogue(workspace, { ...start, cwd });
  for (const folder of [managed, ...project, user]) {
    for (const candidate of subagentsIn(workspace, folder)) subagents.add(candidate, 'start');
  }

  const arriving = (moment: When): Listed[] => skills.listed.filter(({ when }) => when === moment);
  return {
    listed: [...withinBudget(arriving('start'), start.contextWindow), ...arriving('touch'), ...subagents.listed],
    skipped: [
      ...skills.skipped,
      ...subagents.skipped,
      ...[...folders, ...nested].flatMap((folder) => misplacedSkillsIn(workspace, folder)),
    ],
    faults: [...skills.faults, ...subagents.faults],
  };
}
