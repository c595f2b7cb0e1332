import { posix } from 'node:path';
import type { Monorepo } from './monorepo';
import { addContextFile, encoded, scatter } from './prose';
import { SKILL_NAMES, scatterSkills } from './skills';

function addSettings(repo: Monorepo, path: string) {
  const { dice } = repo;
  const names = dice.some(50, ['AGENTS.md', 'GEMINI.md', '规则.md', '.gemini/GEMINI.md']);
  const context = dice.some(30, [
    { fileName: dice.chance(30) ? 'AGENTS.md' : names },
    { importFormat: dice.pick(['flat', 'tree']) },
    { memoryBoundaryMarkers: dice.some(60, ['.git', 'package.json']) },
    { includeDirectories: [posix.relative(repo.tree.cwd, dice.pick(repo.folders)) || '.'] },
    { fileFiltering: { [dice.pick(['respectGitIgnore', 'respectGeminiIgnore'])]: false } },
  ]);
  const settings = { context: Object.assign({}, ...context), skills: { disabled: dice.some(15, SKILL_NAMES) } };
  const json = `${dice.chance(15) ? '// note\n' : ''}${JSON.stringify(settings, undefined, 1)}`;
  repo.add(path, dice.chance(40) ? encoded(repo, json) : json);
}

export function furnishForGemini(repo: Monorepo) {
  const { dice, tree } = repo;
  const user = `${repo.userFolder('home', 'GEMINI_CLI_HOME')}/.gemini`;
  const names = { 'GEMINI.md': 60, 'AGENTS.md': 30, '规则.md': 10, '.gemini/GEMINI.md': 8 };
  scatter(repo, names, [{ size: 70_000, unit: 'bytes' }]);
  for (const name of dice.some(35, ['GEMINI.md', 'AGENTS.md'])) addContextFile(repo, `${user}/${name}`);
  for (const folder of dice.some(20, repo.folders)) repo.addJson(`${folder}/package.json`, {});
  for (const folder of dice.some(15, repo.folders)) repo.addIgnoreFile(`${folder}/.geminiignore`);
  for (const folder of dice.some(45, [user, `${tree.cwd}/.gemini`, `${repo.root}/.gemini`])) {
    addSettings(repo, `${folder}/settings.json`);
  }
  scatterSkills(repo, ['.gemini/skills', '.agents/skills'], 45);
  for (const name of dice.some(10, ['tools', 'Helper'])) {
    const contextFileName = dice.pick([undefined, 'NOTES.md', ['NOTES.md', 'GEMINI.md']]);
    repo.addJson(`${user}/extensions/${name}/gemini-extension.json`, { name, version: '1.0.0', contextFileName });
    for (const file of ['GEMINI.md', 'NOTES.md']) addContextFile(repo, `${user}/extensions/${name}/${file}`);
  }
}
