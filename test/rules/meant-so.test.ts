import { expect, it } from 'vitest';
import { severitiesIn } from '../support/findings';

const page = (name: string, field = '') => `---\nname: ${name}\n${field}---\nDo the ${name} work.\n`;
const DESCRIBED = 'description: Does the work. Use when asked.\n';

it.each([
  [3, 0, 'info'],
  [2, 0, 'warning'],
  [3, 4, 'warning'],
])('weighs %i skills without a description among %i with one', (lacking, described, severity) => {
  const skills = Array.from({ length: lacking + described }, (_, at) => [
    `skills/team${at}/s${at}/SKILL.md`,
    page(`s${at}`, at < lacking ? 'role: agent\n' : DESCRIBED),
  ]);
  expect(severitiesIn(Object.fromEntries(skills), 'skill/format')).toEqual(Array(lacking).fill(severity));
});

it('warns of a misspelt description, however many skills share it', () => {
  const skills = ['a', 'b', 'c'].map((name) => [`skills/${name}/SKILL.md`, page(name, 'desciption: Works.\n')]);
  expect(severitiesIn(Object.fromEntries(skills), 'skill/format')).toEqual(['warning', 'warning', 'warning']);
});

it('warns of claude.md beside an empty CLAUDE.md', () => {
  expect(severitiesIn({ 'claude.md': 'Use tabs.', 'CLAUDE.md': '' }, 'loading/unread-file')).toEqual(['warning']);
});

it.each([
  ['coach.template.md', 'info'],
  ['coach.v2.md', 'warning'],
])('weighs a second subagent of one name in %s', (name, severity) => {
  const files = {
    '.claude/agents/coach.md': page('coach', DESCRIBED),
    [`.claude/agents/${name}`]: `${page('coach', DESCRIBED)}Greet {{name}}.\n`,
  };
  expect(severitiesIn(files, 'skill/duplicate-name')).toEqual([severity]);
});

it.each([
  ['CLAUDE.md', 'info'],
  ['.claude/rules/style.md', 'warning'],
])('weighs claude.md beside %s', (other, severity) => {
  const files = { 'claude.md': 'Use tabs.', [other]: 'Be brief.' };
  expect(severitiesIn(files, 'loading/unread-file')).toEqual([severity]);
});

it.each([
  ['Add it to the scripts:\n\n```json\n{ "seed": "node seed.js" }\n```\n\nRun `npm run seed`.', ['info']],
  ['The scripts are:\n\n```json\n{ "seed": "node seed.js" }\n```\n\nRun `npm run seed`.', ['warning']],
  ['Run the build until a proper `npm run seed` script is introduced.', []],
  ['Run the fixer until a full `npm run seed` passes.', ['warning']],
  [
    'Add what you need.\n\nThe scripts are:\n\n```json\n{ "seed": "node seed.js" }\n```\n\nRun `npm run seed`.',
    ['warning'],
  ],
])('weighs the missing script in %j', (text, expected) => {
  const files = { 'CLAUDE.md': text, 'package.json': '{"scripts":{"build":"tsc"}}' };
  expect(severitiesIn(files, 'reference/missing-script')).toEqual(expected);
});

it.each([
  ['lib/cart.js', 'info'],
  ['lib/cart.py', 'warning'],
])('weighs %s for a TypeScript module', (path, severity) => {
  const files = {
    'CLAUDE.md': `- \`lib/tax.ts\`\n- \`lib/sum.ts\`\n- \`${path}\``,
    'lib/cart.ts': 'x',
    'lib/tax.ts': 'x',
    'lib/sum.ts': 'x',
  };
  expect(severitiesIn(files, 'reference/dead-path')).toEqual([severity]);
});

it.each([
  ['docs/adr/0007-queue.md', 'info'],
  ['docs/adr/2fa-setup.md', 'warning'],
])('weighs a broken link in %s', (path, severity) => {
  const files = { 'CLAUDE.md': `See [this](${path}).`, [path]: 'See [the spec](../Spec.md).', 'docs/spec.md': 'x' };
  expect(severitiesIn(files, 'reference/broken-link')).toEqual([severity]);
});

it.each([
  ['down together from several folders', (name) => `${name}/${name}.py`, () => 'shop'],
  ['apart from one folder', (name) => `old/${name}.py`, (path) => path.slice(4, -3)],
])('gives one warning for files that moved %s', (_, pathOf, newFolderOf) => {
  const paths = ['cart', 'tax', 'post', 'bank'].map(pathOf);
  const files = {
    'CLAUDE.md': paths.map((path) => `- \`src/${path}\`\n`).join(''),
    ...Object.fromEntries(paths.map((path) => [`src/${newFolderOf(path)}/${path}`, 'x'])),
  };
  expect(severitiesIn(files, 'reference/dead-path')).toEqual(['warning', 'info', 'info', 'info']);
});

it.each([
  ['.env.test-docker', 'info'],
  ['.env.dev-secrets', 'warning'],
])('weighs a link to the committed %s', (name, severity) => {
  const files = { 'CLAUDE.md': `Read [the settings](${name}).`, [name]: 'A=1' };
  expect(severitiesIn(files, 'security/protected-file')).toEqual([severity]);
});
