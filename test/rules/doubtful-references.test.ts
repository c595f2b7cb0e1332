import { expect, it } from 'vitest';
import { check } from '../support/findings';

const PROJECT = { 'lib/cart.ts': 'x', 'package.json': '{"scripts":{"lint":"x"}}' };
const SKILL = '---\nname: bill\ndescription: Writes bills. Use when asked for one.\n---\n';
const BILL = '.claude/skills/bill/SKILL.md';
const RULE = '.claude/rules/style.md';
const boost = (text: string) => `<laravel-boost-guidelines>\n\n${text}\n\n</laravel-boost-guidelines>\n`;

const severities = (files: Record<string, string>, only = '') =>
  check({ ...PROJECT, ...files })
    .filter(({ rule }) => (only ? rule === only : /^reference\/|missing-file/.test(rule)))
    .map(({ severity }) => severity);

it.each([
  ['CLAUDE.md', 'Prices come from `lib/price.ts`.', ['warning']],
  ['CLAUDE.md', 'The cart is `lib/cart.ts`, prices are in `lib/price.ts`.', ['warning']],
  ['CLAUDE.md', 'For prices, see `lib/price.ts`.', ['warning']],
  ['CLAUDE.md', 'A good prompt is "mend `lib/price.ts`".', ['info']],
  ['CLAUDE.md', '## Sprint of 2025-03-04\n### Prices\nThey come from `lib/price.ts`.', ['info']],
  ['CLAUDE.md', '# Shop, 2025-03-04\nPrices come from `lib/price.ts`.', ['warning']],
  ['CLAUDE.md', '- `lib/price.ts` 价格（2025-03-04）', ['info']],
  ['CLAUDE.md', '```sh\nnpm run e2e # 端到端（待补）\n```', []],
  ['CLAUDE.md', 'Open @docs/map.md first.', ['warning']],
  ['CLAUDE.md', boost('Open @docs/map.md first.'), ['info']],
  ['CLAUDE.md', `${boost('Be brief.')}\nOpen @docs/map.md first.`, ['warning']],
  ['CLAUDE.md', '| Job | File |\n|---|---|\n| Sums, taxes | `lib/price.ts` |', ['warning']],
  ['lib/CLAUDE.md', '[Top](../../CLAUDE.md) / lib', ['info']],
  ['lib/CLAUDE.md', '[Prices](../web/CLAUDE.md)', ['warning']],
  [RULE, 'Prices come from `lib/price.ts`.', ['warning']],
  [RULE, 'Prices come from `lib/price.ts`. Taxes come from `lib/tax.ts`.', ['warning', 'warning']],
  [RULE, 'Prices come from `lib/api/price.ts`. Taxes come from `lib/db/tax.ts`.', ['info', 'info']],
  [RULE, 'Run `npm run lint`. Run `npm run e2e`.', ['warning']],
  [RULE, 'Run `npm run pack`. Run `npm run e2e`.', ['info', 'info']],
  [BILL, `${SKILL}Read \`references/tax.md\`.`, ['warning']],
  [BILL, `${SKILL}Read the \`law\` skill's \`references/tax.md\`.`, ['info']],
  [BILL, `${SKILL}若存在 \`references/tax.md\`，以它为准。`, []],
])('weighs what %s lacks in %j', (path, text, expected) => {
  expect(severities({ [path]: text })).toEqual(expected);
});

it.each([
  ['Be brief.', 'warning'],
  ['Read .cursor/rules/style.md first.', 'info'],
])('weighs a misnamed rule beside an entry file that says %j', (entry, severity) => {
  const files = { 'AGENTS.md': entry, '.cursor/rules/a.mdc': 'Be kind.', '.cursor/rules/style.md': 'Use tabs.' };
  expect(severities(files, 'loading/unread-file')).toEqual([severity]);
});

it('only advises on a skill that is filed with the subagents', () => {
  const files = { '.cursor/rules/a.mdc': 'Be kind.', '.cursor/agents/bill/SKILL.md': SKILL };
  expect(severities(files, 'loading/unread-file')).toEqual(['info']);
});
