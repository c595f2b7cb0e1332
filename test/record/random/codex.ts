import { posix } from 'node:path';
import { stringify } from 'smol-toml';
import { ROOT } from '../recording';
import type { Monorepo } from './monorepo';
import { addContextFile, encoded, scatter } from './prose';
import { addSkills, SKILL_NAMES, scatterSkills } from './skills';

function settingsFor(repo: Monorepo) {
  const { dice } = repo;
  const skills = repo.documents().filter((path) => path.endsWith('/SKILL.md'));
  const hidden =
    skills.length > 0 && dice.chance(70) ? { path: `${ROOT}/${dice.pick(skills)}` } : { name: dice.pick(SKILL_NAMES) };
  const keys = dice.some(35, [
    { project_doc_max_bytes: dice.pick([0, 65_536, dice.between(40, 400), dice.between(40, 400)]) },
    { project_doc_fallback_filenames: dice.some(60, ['CLAUDE.md', ' 规则.md', '.claude/CLAUDE.md', 'AGENTS.md', '']) },
    { project_root_markers: dice.some(50, ['.git', 'package.json', '.codex']) },
    { features: { omit_skill_descriptions: dice.chance(15) } },
    { skills: { config: [{ ...hidden, enabled: dice.chance(15) }] } },
  ]);
  return Object.assign({}, ...keys);
}

export function furnishForCodex(repo: Monorepo) {
  const { dice, tree } = repo;
  repo.countsBytes = true;
  // Codex loads nothing on touch, so it learns most from a start deep in the tree.
  tree.cwd = dice.pick(repo.folders.slice(-3));
  tree.touch.length = dice.between(0, 1);
  const user = repo.userFolder('home/.codex', 'CODEX_HOME');
  const limits = [32_768, 32_768, 16_384].map((size) => ({ size, unit: 'bytes' }) as const);
  scatter(repo, { 'AGENTS.md': 65, 'AGENTS.override.md': 15, 'CLAUDE.md': 30, '规则.md': 20 }, limits);
  for (const name of dice.some(35, ['AGENTS.md', 'AGENTS.override.md']))
    addContextFile(repo, `${user}/${name}`, limits);
  for (const folder of dice.some(25, repo.folders)) repo.addJson(`${folder}/package.json`, {});
  addSkills(repo, `${user}/skills`);
  scatterSkills(repo, ['.agents/skills', '.codex/skills'], 20);
  for (const skill of dice.some(6, repo.documents()).filter((path) => path.endsWith('/SKILL.md'))) {
    repo.add(
      `${posix.dirname(skill)}/agents/openai.yaml`,
      `policy:\n  allow_implicit_invocation: ${dice.chance(20)}\n`,
    );
  }
  for (const folder of dice.some(25, repo.folders)) {
    repo.add(`${folder}/.codex/config.toml`, encoded(repo, stringify(settingsFor(repo))));
  }
  const judged = [...dice.some(50, [repo.root]), ...dice.some(15, [posix.dirname(repo.root), ...repo.folders])];
  const trust = judged.map((folder) => [
    `${ROOT}/${folder}`,
    { trust_level: dice.chance(80) ? 'trusted' : 'untrusted' },
  ]);
  repo.add(
    `${user}/config.toml`,
    encoded(repo, stringify({ ...settingsFor(repo), projects: Object.fromEntries(trust) })),
  );
}
