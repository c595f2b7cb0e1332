import { expect, test } from 'vitest';
import { openWorkspace } from '../../server/src/workspace/workspace';
import { repository } from '../references/support';
import { check, findingsIn } from '../support/findings';
import { inMemory } from '../support/tree';

const only = 'layer/';
const GLOBAL = '~/.claude/CLAUDE.md';
const SKILL = '.claude/skills/a/SKILL.md';
const TASTE = '- Call me Robin, and keep your answers to me short.';
const FACT = '- In this repo the orders service lives in `services/orders/` and listens on port 4100.';
const DETAIL = '- `take()` multiplies the elapsed ticks by `rate`, clamps the counter, then subtracts one.';
const STEPS =
  'To release:\n\n1. Bump the version\n2. Build it\n3. Tag the commit\n4. Push the tag\n5. Upload the archive';
const STATUS = '- 昨天把导出功能做完了，导入还在联调。';
const LONG_FILE = `${'- Be kind.\n'.repeat(40)}\n## More\n\n`;
const found = (file: string, text: string) => check({ [file]: text }, { only, agents: ['claude-code'] });

test.each([
  [GLOBAL, FACT, 'layer/project-fact', 'warning'],
  [GLOBAL, '- React 项目要用函数组件。', 'layer/project-fact', 'warning'],
  [GLOBAL, `${LONG_FILE}- React 项目要用函数组件。`, 'layer/project-fact', 'warning'],
  [GLOBAL, '- Svelte components must keep their state in stores.', 'layer/project-fact', 'warning'],
  ['CLAUDE.md', '- 始终用中文回复。', 'layer/personal-taste', 'info'],
  [GLOBAL, STATUS, 'layer/dated-status', 'info'],
  ['CLAUDE.md', TASTE, 'layer/personal-taste', 'warning'],
  ['CLAUDE.md', DETAIL, 'layer/implementation-detail', 'info'],
  ['CLAUDE.md', STEPS, 'layer/procedure', 'info'],
  ['CLAUDE.md', STATUS, 'layer/dated-status', 'info'],
  [SKILL, TASTE, 'layer/personal-taste', 'warning'],
  ['MEMORY.md', '- 以后提交前必须先跑迁移。', 'layer/rule-in-memory', 'info'],
  ['MEMORY.md', '- 2026-06-01: Never deploy on a Friday.', 'layer/rule-in-memory', 'info'],
])('%s does not say: %s', (file, text, rule, severity) => {
  const findings = found(file, text);
  expect(findings).toMatchObject([{ rule, severity }]);
  expect(findings[0]!.fixes![0]!.title.en).toMatch(/^Move to/);
});

test.each([
  [GLOBAL, TASTE],
  ['CLAUDE.local.md', TASTE],
  ['CLAUDE.md', FACT],
  [SKILL, 'She said: "Fine. Call me Robin, and keep your answers to me short. Thanks."'],
  [SKILL, `${DETAIL}\n\n${STEPS}`],
  ['MEMORY.md', `${STATUS}\n- Never got a reply from the vendor.\n- Always failed on the second run.`],
  [
    'CLAUDE.md',
    'Rules:\n\n1. No global state\n2. Never edit generated files\n3. Keep functions small\n4. Errors are values',
  ],
  [
    'IDENTITY.md',
    '## Tech stack preferences\n\n- Language: Python 3.10+\n- Frontend: React, Tailwind\n- Backend: FastAPI',
  ],
])('%s may say: %s', (file, text) => expect(found(file, text)).toEqual([]));

test('a sample text beside a skill is never a warning', () => {
  const files = { [SKILL]: 'See [the samples](samples.md).', '.claude/skills/a/samples.md': TASTE };
  expect(check(files, { only })).toMatchObject([{ rule: 'layer/personal-taste', severity: 'info' }]);
});

test('neighbouring sentences get one finding', () => {
  const findings = found(
    'CLAUDE.md',
    `- Tests run with vitest.\n${TASTE}\n- I hate emoji in your replies.\n- Lint first.`,
  );
  expect(findings.map(({ text }) => text)).toEqual([`${TASTE.slice(2)}\n- I hate emoji in your replies.`]);
});

test('a procedure is marked with its lead-in, so that both move', () => {
  expect(found('CLAUDE.md', STEPS)).toMatchObject([{ text: STEPS }]);
});

test('a file gets one piece of advice, and every warning', () => {
  const findings = found('CLAUDE.md', [DETAIL, TASTE, STATUS, STEPS].join('\n\n## More\n\n'));
  expect(findings.map(({ severity }) => severity).sort()).toEqual(['info', 'warning']);
});

test('only an archive inside the project keeps a rule in memory quiet', () => {
  const rule = '- From now on, run the migrations first.\n';
  const cwd = 'home/archive/app';
  const { workspace } = inMemory({ cwd, git: [cwd], files: { [`${cwd}/MEMORY.md`]: rule } });
  expect(findingsIn(workspace, { only })).toMatchObject([{ rule: 'layer/rule-in-memory' }]);
  for (const folder of ['archive', 'archives', '归档'])
    expect(check({ 'CLAUDE.md': '# App\n', [`memory/${folder}/notes.md`]: rule }, { only })).toEqual([]);
});

test.each([
  [0, 0, 'warning'],
  [3, 0, 'info'],
  [8, 4, 'info'],
  [7, 5, 'warning'],
])('weighs personal taste after %i commits by one author and %i by another', (first, second, severity) => {
  const repo = repository({ 'CLAUDE.md': TASTE });
  for (let made = 0; made < first; made++) repo.commit('Work');
  for (let made = 0; made < second; made++)
    repo.git('commit', '--allow-empty', '-m', 'Work', '--author=Second <test@example.com>');
  const findings = findingsIn(openWorkspace(repo.host, repo.cwd), { only: 'layer/personal-taste' });
  expect(findings).toMatchObject([{ severity }]);
});
