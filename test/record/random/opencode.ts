import { posix } from 'node:path';
import { ROOT } from '../recording';
import type { Monorepo } from './monorepo';
import { addContextFile, encoded, scatter } from './prose';
import { addSkills, SKILL_NAMES, scatterSkills } from './skills';

const GLOBS = ['docs/*.md', '*/CLAUDE.md', '**/CONTEXT.md', '{CLAUDE,CONTEXT}.md', '~/*.md', '.notes/**', 'docs/n?.md'];
const SWITCHES = ['CLAUDE_CODE', 'CLAUDE_CODE_PROMPT', 'CLAUDE_CODE_SKILLS', 'PROJECT_CONFIG', 'EXTERNAL_SKILLS'];

function instructionFor(repo: Monorepo): string {
  const { dice, tree } = repo;
  if (dice.chance(25)) {
    tree.orderFree = true;
    return dice.pick(GLOBS);
  }
  const file = dice.pick([...repo.documents(), `${repo.root}/missing.md`]);
  const relative = posix.relative(dice.pick(repo.way), file);
  return dice.pick([relative, relative, `./${relative}`, `${ROOT}/${file}`, file.replace(/^home/, '~'), 'CONTEXT.md']);
}

function addSettings(repo: Monorepo, folder: string) {
  const { dice } = repo;
  const shelf = `${dice.pick(repo.way)}/extra${repo.next()}/skills`;
  const keys = dice.some(20, [
    { skills: { paths: [dice.pick([posix.relative(repo.tree.cwd, shelf), `${ROOT}/${shelf}`])] } },
    { permission: { skill: { [dice.pick([...SKILL_NAMES, 'de*', '*-*', '*'])]: 'deny', 'lint-*': 'allow' } } },
  ]);
  if (keys.some((key) => 'skills' in key)) addSkills(repo, shelf);
  const settings = Object.assign({ instructions: dice.several(0, 3, () => instructionFor(repo)) }, ...keys);
  const json = `${dice.chance(20) ? '// note\n' : ''}${JSON.stringify(settings, undefined, 1)}`;
  repo.add(`${folder}/${dice.pick(['opencode.json', 'opencode.jsonc'])}`, encoded(repo, json));
}

export function furnishForOpenCode(repo: Monorepo) {
  const { dice, tree } = repo;
  const user = repo.userFolder('home/.config/opencode', 'OPENCODE_CONFIG_DIR');
  for (const name of dice.some(4, SWITCHES)) tree.env[`OPENCODE_DISABLE_${name}`] = dice.pick(['1', 'true']);
  scatter(repo, { 'AGENTS.md': 35, 'CLAUDE.md': 35, 'CONTEXT.md': 20 }, [{ size: 51_200, unit: 'bytes' }]);
  for (const path of dice.some(40, [`${user}/AGENTS.md`, 'home/.claude/CLAUDE.md'])) addContextFile(repo, path);
  const places = [user, ...repo.way, ...repo.way.map((folder) => `${folder}/.opencode`)];
  for (const folder of dice.some(35, places)) addSettings(repo, folder);
  if (dice.chance(25)) addSkills(repo, `${user}/skills`);
  scatterSkills(repo, ['.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'], 14);
}
