import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { app } from '../support/tree';
import { DRIVERS } from './agents/index';
import { differencesFrom } from './compare';
import { demandLoopbackOnly } from './offline';
import { randomCase } from './random/monorepo';
import { type Expectation, entryOf } from './recording';

const LONG = `MK_1 ${'word '.repeat(1_000)}`;
const tree = app({ 'CLAUDE.md': 'Use tabs.', 'CLAUDE.local.md': LONG, '.claude/skills/ship/SKILL.md': 'Ships.' });
const shared = entryOf('home/app/CLAUDE.md', 'start', 'Use tabs.');
const local = entryOf('home/app/CLAUDE.local.md', 'start', LONG);

const differences = (sent: Partial<Expectation>) =>
  differencesFrom({ ...tree, id: 'case', agent: 'claude-code', expect: { loaded: [shared, local], ...sent } }).join();

test('finds no difference where there is none', () => {
  expect(differences({ skills: ['ship'], skillDescriptions: { ship: 'Ships.' } })).toBe('');
});

test.each<[string, Partial<Expectation>]>([
  ['files or their order', { loaded: [local, shared] }],
  ['- touch home/app/CLAUDE.md', { loaded: [{ ...shared, when: 'touch' }, local] }],
  ['text at character 4', { loaded: [{ ...shared, text: 'Use spaces.' }, local] }],
  ['cut by the agent only', { loaded: [shared, { ...local, truncated: true }] }],
  ['4500 characters arrive', { loaded: [shared, { ...local, chars: 4_500 }] }],
  ['only we have MK_1', { loaded: [shared, { ...local, omits: ['MK_1'] }] }],
  ['blocked files', { blocked: ['home/app/CLAUDE.md'] }],
  ['+ ship', { skills: [] }],
  ['- ship: Other.', { skillDescriptions: { ship: 'Other.' } }],
])('reports "%s"', (words, sent) => {
  expect(differences(sent)).toContain(words);
});

test.each(DRIVERS)('a random tree for $id depends only on its seed', (driver) => {
  expect(randomCase(driver, 'one')).toEqual(randomCase(driver, 'one'));
  expect(randomCase(driver, 'one').files).not.toEqual(randomCase(driver, 'two').files);
});

test('refuses to start an agent beside a network device', () => {
  const device = (internal: boolean) => [{ internal }] as never;
  expect(() => demandLoopbackOnly({ lo: device(true) })).not.toThrow();
  expect(() => demandLoopbackOnly({ lo: device(true), eth0: device(false) })).toThrow(/offline.*eth0/s);
});

test('refuses before it installs anything where there are no namespaces', () => {
  const args = ['--import', 'tsx', path.join(__dirname, 'run.ts')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: { PATH: __dirname }, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('cannot be kept offline');
});
