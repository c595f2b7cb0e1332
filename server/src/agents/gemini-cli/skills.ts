import { joinPath } from '../../common/paths';
import { stringsAt } from '../../document/settings-files';
import type { Workspace } from '../../workspace/workspace';
import type { Listing, Start } from '../agent';
import { listingOf, withheld } from '../steps/outcomes';
import { firstOfEachName, mapListed, type SkillRules, skillsUnder } from '../steps/skill-list';
import { switchedOff } from '../steps/skips';
import { activeExtensionsOf } from './home';
import { GEMINI, geminiHomeOf, geminiSettingsOf } from './settings';
import { geminiSkillFieldsOf } from './skill-fields';
import { inSystemPrompt } from './system-prompt';

const RULES: SkillRules = { agent: GEMINI, maxDepth: 1, needsName: true, fieldsOf: geminiSkillFieldsOf };

/** Strongest first. */
export const skillRootsIn = (folder: string): string[] => [
  joinPath(folder, '.agents/skills'),
  joinPath(folder, '.gemini/skills'),
];

export function listGeminiSkills(workspace: Workspace, start: Start): Listing {
  const { cwd, files, distrust, stop } = geminiSettingsOf(workspace, start.cwd);
  const home = geminiHomeOf(workspace);
  const extensionRoots = activeExtensionsOf(workspace, cwd).map(({ folder }) => joinPath(folder, 'skills'));
  const found = [
    ...withheld(skillsUnder(workspace, cwd === home ? [] : skillRootsIn(cwd), RULES), distrust),
    ...skillsUnder(workspace, [...skillRootsIn(home), ...extensionRoots], RULES),
  ];
  const enabled = mapListed(found, (skill) => {
    const name = skill.name.replace(/[:\\/<>*?"|]/g, '-');
    const disabler = files.find(({ data }) =>
      stringsAt(data, 'skills', 'disabled')?.some((other) => other.toLowerCase() === name.toLowerCase()),
    );
    return disabler
      ? { ...switchedOff(GEMINI, 'skills.disabled', disabler.path), path: skill.path }
      : { ...skill, name, description: inSystemPrompt(skill.description) };
  });
  return listingOf(withheld(firstOfEachName(workspace, GEMINI, enabled), stop));
}
