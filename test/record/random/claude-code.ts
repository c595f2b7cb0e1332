import { posix } from 'node:path';
import { ROOT } from '../recording';
import type { Monorepo } from './monorepo';
import { addContextFile, bodyFor, encoded, type Limit, scatter, textNear } from './prose';
import { addSkills, SKILL_NAMES, scatterSkills, skillText } from './skills';

const NAMES = { 'CLAUDE.md': 45, '.claude/CLAUDE.md': 12, 'CLAUDE.local.md': 12, 'AGENTS.md': 25, 'claude.md': 2 };
const AGENTS_MD_NAMES = { 'AGENTS.md': 60, '.claude/AGENTS.md': 12, 'CLAUDE.md': 8 };
const RULE_NAMES = [
  'style.md',
  'api.md',
  'Z.md',
  '规范.md',
  'web/ui.md',
  'a b.md',
  '.draft.md',
  'x.mdc',
  'api/deep/db.md',
];
const MODES = ['claude-md', 'claude-md-and-agents-md', 'claude-md-and-agents-md', 'managed-only'];

/** In these, % stands for a folder on the way to a file that is read. */
// biome-ignore format: a long list of short forms
const PATTERNS = [
  '**/*.ts', '*.ts', '**/*.{ts,tsx}', '**/*.py', '**', '**/*', '*', '%/**', '%/**/*.ts', '**/%/**', '%', '%/',
  '%/*', '/%/**', './%/**', '{%,lib}/**', '!**/*.test.ts', '!%/**', '*/main.ts', '**/[a-m]*.ts', '**/?ain.ts',
  'Makefile', '**/*.md', '**.ts', '**/.*', '%/**/', '**/*.{py, ts}', '{%/{a,main},b}.ts', '*.+(ts|py)',
  '**/说明.md', '%/*/*',
];
const EXCLUDES = [
  '**/CLAUDE.local.md',
  '**/%/**',
  '**/%/CLAUDE.md',
  '**/rules/**',
  '**/docs/*.md',
  'CLAUDE.md',
  '**/n?.md',
];
const DENIALS = ['./docs/**', '**/CLAUDE.local.md', '%/**', './%/CLAUDE.md', '*.txt', '~/**/n*.md', '/docs/**', '*.py'];

function withFolder({ dice, tree, root }: Monorepo, form: string): string {
  const names = posix.relative(root, posix.dirname(dice.pick(tree.touch))).split('/');
  const from = dice.between(0, names.length - 1);
  return form.replace('%', names.slice(from, from + dice.between(1, 2)).join('/') || 'src');
}

function scopeHeader(repo: Monorepo): string {
  const { dice } = repo;
  const patterns = dice.several(1, 3, () => withFolder(repo, dice.pick(PATTERNS)));
  const quote = dice.pick(['"', '"', '"', "'", '']);
  const quoted = patterns.map((pattern) => quote + pattern + quote);
  const list = (indent: string, note = '') => quoted.map((pattern) => `\n${indent}- ${pattern}${note}`).join('');
  const values = [list('  '), list('  '), list(''), list('\t'), list('  ', ' # why'), ` [${quoted.join(', ')}]`];
  const value = dice.pick([
    ...values,
    ` ${quote}${patterns.join(', ')}${quote}`,
    ` ${quoted[0]}`,
    ` ${quoted[0]} # why`,
  ]);
  const others = dice.some(8, ['description: Use when: editing', 'alwaysApply: true', '# note', 'title: "A" b']);
  return `---\n${[...others, `${dice.chance(92) ? 'paths' : 'globs'}:${value}`].join('\n')}\n---\n`;
}

function addRules(repo: Monorepo, shelf: string, limits: readonly Limit[]) {
  const { dice } = repo;
  const store = () => `${dice.pick([...repo.folders, 'home'])}/shared${repo.next()}`;
  const folder = dice.chance(8) ? store() : shelf;
  repo.addLink(shelf, folder);
  for (const name of new Set(dice.several(1, 4, () => dice.pick(RULE_NAMES)))) {
    const path = dice.chance(8) ? `${store()}/${name}` : `${folder}/${name}`;
    const header = dice.chance(65) ? scopeHeader(repo) : '';
    const isLarge = dice.chance(4);
    repo.add(path, isLarge ? textNear(repo, limits[0]!, header) : encoded(repo, header + bodyFor(repo, path, 3)));
    repo.addLink(`${folder}/${name}`, path);
  }
}

function addSettings(repo: Monorepo, path: string) {
  const { dice } = repo;
  const entries = (forms: string[]) => dice.several(1, 2, () => withFolder(repo, dice.pick(forms)));
  const keys = dice.some(25, [
    { claudeMdExcludes: entries([...EXCLUDES, `${ROOT}/${dice.pick(repo.folders)}/CLAUDE.md`]) },
    { permissions: { deny: entries(DENIALS).map((pattern) => `Read(${pattern})`) } },
    { skillOverrides: { [dice.pick(SKILL_NAMES)]: dice.pick(['off', 'name-only', 'user-invocable-only', 'on']) } },
    { pluginConfigs: { 'agents-md@builtin': { options: { instructionFiles: dice.pick(MODES) } } } },
    dice.pick([
      { autoMemoryEnabled: false },
      { autoMemoryDirectory: '~/notes' },
      { unknownKey: 1 },
      { cleanupPeriodDays: '30' },
    ]),
  ]);
  const json = JSON.stringify(Object.assign({}, ...keys), undefined, 1);
  repo.add(path, encoded(repo, dice.chance(5) ? `// note\n${json}` : json));
}

function addMemory(repo: Monorepo, userFolder: string) {
  const slug = `\${ROOT_SLUG}${`/${repo.dice.pick(repo.way)}`.replace(/[^A-Za-z0-9]/g, '-')}`;
  const path = `${userFolder}/projects/${slug}/memory/MEMORY.md`;
  const limit = repo.dice.pick<Limit>([
    { size: 200, unit: 'lines' },
    { size: 25_000, unit: 'characters' },
  ]);
  repo.add(path, repo.dice.chance(50) ? textNear(repo, limit) : encoded(repo, bodyFor(repo, path, 6)));
}

function addCallables(repo: Monorepo, folder: string) {
  const { dice } = repo;
  for (const shelf of dice.some(10, ['commands', 'commands/git', 'agents', 'agents/team'])) {
    const name = dice.pick(SKILL_NAMES);
    repo.add(`${folder}/${shelf}/${name}.md`, skillText(repo, name));
  }
}

export function furnishForClaudeCode(repo: Monorepo) {
  const { dice, tree } = repo;
  const hasSmallWindow = dice.chance(25);
  if (hasSmallWindow) Object.assign(tree, { contextWindow: 200_000, env: { ANTHROPIC_MODEL: 'claude-haiku-4-5' } });
  const limits: Limit[] = [{ size: hasSmallWindow ? 40_000 : 150_000, unit: 'characters' }];
  const user = repo.userFolder('home/.claude', 'CLAUDE_CONFIG_DIR');
  scatter(repo, dice.chance(75) ? NAMES : AGENTS_MD_NAMES, limits);
  if (dice.chance(40)) addContextFile(repo, `${user}/CLAUDE.md`);
  if (dice.chance(20)) addSkills(repo, `${user}/skills`);
  if (dice.chance(25)) addContextFile(repo, 'home/notes/MEMORY.md');
  if (dice.chance(25)) addMemory(repo, user);
  scatterSkills(repo, ['.claude/skills'], 18);
  for (const folder of [user, ...repo.folders.map((each) => `${each}/.claude`)]) {
    if (dice.chance(30)) addRules(repo, `${folder}/rules`, limits);
    for (const name of dice.some(20, ['settings.json', 'settings.local.json'])) addSettings(repo, `${folder}/${name}`);
    addCallables(repo, folder);
  }
  if (dice.chance(20)) {
    const projects = { [`${ROOT}/${dice.pick(repo.way)}`]: { hasClaudeMdExternalIncludesApproved: true } };
    repo.addJson(`${tree.env.CLAUDE_CONFIG_DIR ? user : 'home'}/.claude.json`, { projects });
  }
}
