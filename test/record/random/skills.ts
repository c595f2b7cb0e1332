import type { Monorepo } from './monorepo';
import { encoded } from './prose';

export const SKILL_NAMES = ['deploy', 'lint-fix', 'db_migrate', 'Release', '发布', 'api.v2', 'my skill'];

/** In these, % stands for a marker. */
// biome-ignore format: a long list of short forms
const DESCRIPTIONS = [
  'Use when: testing %', '"Quoted: %"', "'It''s %'", '部署服务：先测试 %', '>\n  Folded\n  text %',
  '|\n  Two\n  lines %', '>-\n  Folded %\n\n  again', 'Plain\n  continued %', 'Fix issue #12 %', '[beta] tool %',
  '*bold* %', '`code` %', '"Half" quoted %', 'a <b> & c %', '@mention %', '', '42', 'true', '[a, %]',
  '\n  Next line %', '%   wide   gaps', 'Ends with colon %:', 'Use: this\n  and: that %', '"Unclosed %', '{a} %',
  '"Line\\nbreak %"', '"  padded %  "', '- %', `% ${'long '.repeat(210)}end`, `% ${'很长'.repeat(800)}`,
];
// biome-ignore format: a long list of short forms
const OTHER_FIELDS = [
  'disable-model-invocation: true', 'disable-model-invocation: "true"', 'user-invocable: false', '# comment',
  'when_to_use: On release days', 'allowed-tools: Bash(git:*), Read', 'argument-hint: [file] [mode]',
  'version: 1.0', 'metadata:\n  team: core', 'metadata:\n\tteam: core', 'paths: "**/*.ts"', 'paths:\n  - api/**',
  'tags: [a, b]', 'license: MIT\nlicense: ISC', 'metadata: plain', 'stray words',
];
const FENCES = [
  ['\n---\n', '\n---\n'],
  ['--- \n', '\n--- \n'],
  ['---\n\n', '\n\n---\n'],
  ['---\n', '\n'],
  ['# ', '\n'],
];

/** The file of a skill, command or subagent. */
export function skillText(repo: Monorepo, name: string): string {
  const { dice } = repo;
  const description = (dice.chance(50) ? 'Does a job. %' : dice.pick(DESCRIPTIONS)).replace('%', repo.marker());
  const otherNames = [
    `other-${repo.next()}`,
    `"${name}"`,
    `${name} # note`,
    'team:tool',
    'a/b',
    '7',
    'n'.repeat(65),
    '',
  ];
  const fields = [
    ...dice.some(90, [`name: ${dice.chance(80) ? name : dice.pick(otherNames)}`]),
    ...dice.some(92, [`description: ${description}`]),
    ...dice.some(3, OTHER_FIELDS),
  ];
  const [open, close] = dice.chance(88) ? ['---\n', '\n---\n'] : dice.pick(FENCES);
  return encoded(
    repo,
    `${open}${fields.join('\n')}${close}${dice.pick(['# Steps', '\nRun it.', '## 步骤\n\nGo.', ''])}\n`,
  );
}

/** A folder of skills: most in the right place, some grouped, misnamed or linked. */
export function addSkills(repo: Monorepo, shelf: string) {
  const { dice } = repo;
  const isLinked = dice.chance(8);
  const store = () => `${dice.pick([repo.root, 'home'])}/store${repo.next()}/skills`;
  const folder = isLinked ? store() : shelf;
  if (isLinked) repo.addLink(shelf, folder);
  for (const name of new Set(dice.several(1, 3, () => dice.pick(SKILL_NAMES) + dice.pick(['', `-${repo.next()}`])))) {
    const places = ['group/%/SKILL.md', '%/skill.md', '%.md', '.%/SKILL.md', 'SKILL.md', 'deploy/%/SKILL.md'];
    const path = `${folder}/${(dice.chance(82) ? '%/SKILL.md' : dice.pick(places)).replace('%', name)}`;
    const elsewhere = `${store()}/${name}`;
    const way = dice.pick(['file link', 'folder link', ...Array<string>(12).fill('plain')]);
    repo.add(way === 'plain' ? path : `${elsewhere}/SKILL.md`, skillText(repo, name));
    if (way === 'file link') repo.addLink(path, `${elsewhere}/SKILL.md`);
    if (way === 'folder link') repo.addLink(`${folder}/${name}`, elsewhere);
  }
}

/** Shelves of these names in the home folder and throughout the project. */
export function scatterSkills(repo: Monorepo, shelves: readonly string[], chance: number) {
  for (const folder of ['home', ...repo.folders]) {
    for (const shelf of repo.dice.some(chance, shelves)) addSkills(repo, `${folder}/${shelf}`);
  }
}
