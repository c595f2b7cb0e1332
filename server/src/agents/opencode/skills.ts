import { compareText } from '../../common/collections';
import { globTest } from '../../common/globs';
import type { Message } from '../../common/message';
import { joinPath } from '../../common/paths';
import { stringsAt, tableAt, valueAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Listed, Listing, Skip, Start } from '../agent';
import { listingOf, type SkillOutcome, withheld } from '../steps/outcomes';
import { lastSet, type SettingsFile } from '../steps/settings';
import { firstOfEachName, mapListed, type SkillRules, skillsUnder } from '../steps/skill-list';
import { switchedOff } from '../steps/skips';
import { OPENCODE, openCodeConfigOf, switchOf } from './config';
import { openCodeSkillFieldsOf } from './skill-fields';

const RULES: SkillRules = { agent: OPENCODE, needsName: true, fieldsOf: openCodeSkillFieldsOf };

function eitherMayWin(agent: string, name: string, other: string): Message {
  return {
    en: `${agent} lists "${name}" once. Whether this copy or ${other} wins varies from run to run.`,
    zh: `${agent} 只列出一个“${name}”，用此文件还是 ${other} 每次运行都可能不同。`,
  };
}

/** The last pattern that matches decides. */
function unlessDenied(files: readonly SettingsFile[], skill: Listed): Listed | Skip {
  const rules = files.flatMap(({ path, data }) => {
    const permission = valueAt(data, 'permission', 'skill');
    return Object.entries(tableAt(permission) ?? (permission ? { '*': permission } : {})).map(([pattern, action]) => ({
      path,
      pattern,
      action,
    }));
  });
  const rule = rules.findLast(({ pattern }) => globTest([pattern], { bash: true })(skill.name));
  return rule?.action === 'deny'
    ? { ...switchedOff(OPENCODE, 'permission.skill', rule.path), path: skill.path }
    : skill;
}

export function listOpenCodeSkills(workspace: Workspace, start: Start): Listing {
  const { cwd, walk, configFolders, files, stop } = openCodeConfigOf(workspace, start.cwd);
  const borrowed = (place: string, ...switches: string[]): readonly SkillOutcome[] => {
    const roots = [...walk, workspace.home].map((folder) => joinPath(folder, place));
    const skills = skillsUnder(workspace, roots, { ...RULES, entersDotFolders: true });
    return withheld(skills, switchOf(workspace, 'OPENCODE_DISABLE_EXTERNAL_SKILLS', ...switches));
  };
  const ownRoots = [
    ...(lastSet(files, stringsAt, 'skills', 'paths')?.value ?? []).map((path) => workspace.resolve(cwd, path)),
    ...configFolders.toReversed().flatMap((folder) => [joinPath(folder, 'skills'), joinPath(folder, 'skill')]),
  ];
  const found = [
    ...skillsUnder(workspace, ownRoots, RULES),
    ...borrowed('.agents/skills'),
    ...borrowed('.claude/skills', 'OPENCODE_DISABLE_CLAUDE_CODE', 'OPENCODE_DISABLE_CLAUDE_CODE_SKILLS'),
  ];
  const allowed = mapListed(found, (skill) => unlessDenied(files, skill));
  const listing = listingOf(withheld(firstOfEachName(workspace, OPENCODE, allowed, eitherMayWin), stop));
  return { ...listing, listed: listing.listed.toSorted((a, b) => compareText(a.name, b.name)) };
}
