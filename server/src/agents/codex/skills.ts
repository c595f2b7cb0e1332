import { getOrCompute } from '../../common/memo';
import { joinPath, nameOf, parentOf } from '../../common/paths';
import { booleanAt, listAt, stringAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Listed, Listing, Skip, Start } from '../agent';
import { listingOf, type SkillOutcome, withheld } from '../steps/outcomes';
import { isLink, namesPath } from '../steps/places';
import { lastSet, settingsIn } from '../steps/settings';
import { manualSkill } from '../steps/skill-header';
import { mapListed, overflowSkip, type SkillRules, skillsUnder } from '../steps/skill-list';
import { duplicateSkip, switchedOff } from '../steps/skips';
import { CODEX, codexConfigOf, codexHomeOf, userFilesOf } from './config';
import { codexSkillFieldsOf } from './skill-fields';

const RULES: SkillRules = {
  agent: CODEX,
  maxDepth: 6,
  rejectsBom: true,
  fieldsOf: codexSkillFieldsOf,
  maxNameLength: 64,
};
const MAX_DESCRIPTION_LENGTH = 1_024;
/** Measured on one recording, so the last few skills that fit may differ. */
const MAX_LIST_LENGTH = 21_000;

export function userSkillRootsOf(workspace: Workspace): string[] {
  return [joinPath(codexHomeOf(workspace), 'skills'), joinPath(workspace.home, '.agents/skills')];
}

function linkSkip(path: string): Skip {
  return {
    path,
    reason: 'not-read',
    detail: { en: 'Codex does not follow a SKILL.md that is a link.', zh: 'Codex 不会读取作为符号链接的 SKILL.md。' },
    remedy: { en: "Link the skill's folder instead.", zh: '请改为链接整个技能目录。' },
  };
}

function hidingOf(workspace: Workspace, { name, path }: Listed): Skip | undefined {
  if (isLink(workspace, path)) return linkSkip(path);
  // A project's own settings cannot hide a skill.
  const setting = lastSet(userFilesOf(workspace), listAt, 'skills', 'config');
  const entry = setting?.value.findLast((candidate) => {
    const written = stringAt(candidate, 'path');
    return written ? namesPath(workspace, written, path) : stringAt(candidate, 'name') === name;
  });
  if (booleanAt(entry, 'enabled') === false) return { ...switchedOff(CODEX, '[[skills.config]]', setting?.path), path };
  const policyFiles = settingsIn(workspace, [joinPath(parentOf(path), 'agents/openai.yaml')], 'yaml');
  const implicit = lastSet(policyFiles, booleanAt, 'policy', 'allow_implicit_invocation');
  return implicit?.value === false ? manualSkill(CODEX, path, 'allow_implicit_invocation', implicit.path) : undefined;
}

function asSent(skill: Listed, sendsDescriptions: boolean): Listed {
  if (!sendsDescriptions) return { ...skill, description: '' };
  const characters = Array.from(skill.description);
  const isDescriptionCut = characters.length > MAX_DESCRIPTION_LENGTH;
  return { ...skill, description: characters.slice(0, MAX_DESCRIPTION_LENGTH).join(''), isDescriptionCut };
}

/** Equal names are all listed, but one file is listed once. */
function fitted(workspace: Workspace, outcomes: readonly SkillOutcome[]): SkillOutcome[] {
  const firstPaths = new Map<string, string>();
  let length = 0;
  return mapListed(outcomes, (skill) => {
    const first = getOrCompute(firstPaths, workspace.realPath(skill.path), () => skill.path);
    if (first !== skill.path) return duplicateSkip(workspace, skill.path, first);
    length += `- ${skill.name}: (file: r0/${nameOf(parentOf(skill.path))}/SKILL.md)\n`.length;
    return length > MAX_LIST_LENGTH ? overflowSkip(CODEX, skill.path) : skill;
  });
}

export function listCodexSkills(workspace: Workspace, { cwd }: Start): Listing {
  const config = codexConfigOf(workspace, cwd);
  const roots = [
    ...config.folders.flatMap((folder) => [joinPath(folder, '.codex/skills'), joinPath(folder, '.agents/skills')]),
    ...userSkillRootsOf(workspace),
    joinPath(codexHomeOf(workspace), 'skills/.system'),
  ];
  const realRoots = roots.map((root) => workspace.realPath(root));
  const sendsDescriptions = lastSet(config.files, booleanAt, 'features', 'omit_skill_descriptions')?.value === false;
  const skills = mapListed(
    skillsUnder(workspace, realRoots, RULES),
    (skill) => hidingOf(workspace, skill) ?? asSent(skill, sendsDescriptions),
  );
  return listingOf(withheld(fitted(workspace, skills), config.stop));
}
