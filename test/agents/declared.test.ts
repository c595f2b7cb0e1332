import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { projectOf } from '../../server/src/layers/project';
import { check } from '../support/findings';
import { startAgent } from '../support/start-agent';

const manual = fs.readFileSync(path.join(__dirname, '../../docs/agents.md'), 'utf8');
const examples = Array.from(manual.matchAll(/```json\n([^`]+)```/g), ([, json]) => json);
const filled = (...names: string[]) => Object.fromEntries(names.map((name) => [name, name]));
const declaring = (...reads: object[]) => JSON.stringify({ customAgents: { mine: { reads } } });

describe("the manual's examples", () => {
  const start = (id: string, files: Record<string, string>, cwd?: string) =>
    startAgent(id, { ...files, '.context-layers.json': examples.find((json) => json.includes(`"${id}"`))! }, { cwd });

  it('reads every entry file from the root down, within its caps', () => {
    const files = {
      ...filled('.cursorrules', 'CLAUDE.md', 'web/AGENTS.md'),
      '.hermes.md': 'x'.repeat(20_001),
      'api/AGENTS.md': `${'x'.repeat(8_000)}lost`,
    };
    const { loaded, lost } = start('all-entries', files, 'api');
    expect([loaded, lost]).toEqual([
      ['.hermes.md', 'CLAUDE.md', '.cursorrules', 'api/AGENTS.md'],
      ['x', 'lost'],
    ]);
  });

  it('reads the persona, the projects and three daily logs', () => {
    const logs = ['memory/2026-06-02.md', 'memory/2026-6-9.md', 'memory/20260610.md', 'memory/2026-06-11.md'];
    const { loaded, skipped } = start(
      'clawdbot',
      filled('PROJECTS.md', 'PREFERENCES.md', 'IDENTITY.md', 'memory/topics.md', ...logs),
    );
    expect(loaded).toEqual(['IDENTITY.md', 'PREFERENCES.md', 'PROJECTS.md', ...logs.slice(1)]);
    expect(skipped).toEqual({ [logs[0]]: 'on-request', 'memory/topics.md': 'on-request' });
  });

  it("reads a vault's memory in order", () => {
    const inVault = (...names: string[]) => names.map((name) => `记忆 (memory)/${name}.md`);
    const wanted = inVault('recent', 'cron/2026-06-14', 'cron/2026-06-15', 'user_profile', 'shop-status', 'feedback');
    expect(start('vault', filled(...wanted, ...inVault('cron/2026-06-13', 'shop-stable'))).loaded).toEqual(wanted);
  });
});

it('takes the first match of each folder, and a file once', () => {
  const config = declaring({ files: ['A.md', 'B.md'], from: 'walk', take: 'first' }, { files: ['B.md'] });
  const { loaded, skipped } = startAgent(
    'mine',
    { '.context-layers.json': config, ...filled('A.md', 'B.md', 'api/B.md') },
    { cwd: 'api' },
  );
  expect([loaded, skipped]).toEqual([['A.md', 'api/B.md'], { 'B.md': 'shadowed' }]);
});

describe('reach', () => {
  const files = { ...filled('~/me.md', '.env'), 'docs/out.md': { symlink: '../../me.md' } };
  const config = declaring({ files: ['~/me.md', '../*.md', 'docs/*.md', '.env'] });

  it("keeps a project's list inside the project and away from protected files", () => {
    const { loaded, skipped, faults } = startAgent('mine', { ...files, '.context-layers.json': config });
    expect([loaded, faults]).toEqual([[], ['"~/me.md"', '"../*.md"']]);
    expect(skipped).toEqual({ 'docs/out.md': 'outside', '.env': 'blocked' });
  });

  it("lets the home folder's list go anywhere, but not a project that reuses its id", () => {
    const personal = { ...files, '~/.context-layers.json': config };
    expect(startAgent('mine', personal).loaded).toEqual(['~/me.md', 'docs/out.md', '.env']);
    expect(startAgent('mine', { ...personal, '.context-layers.json': config }).loaded).toEqual([]);
  });
});

it.each([
  ['.context-layers.json', false],
  ['~/.context-layers.json', true],
])('is active when declared in %s', (place, isHomeOnly) => {
  const { workspace } = startAgent('mine', { [place]: declaring({ files: ['A.md'] }) });
  expect(projectOf(workspace).activeAgents()).toMatchObject([{ agent: { id: 'mine' }, isHomeOnly }]);
});

it.each(['.context-layers.json', '~/.context-layers.json'])(
  'reports a built-in id in %s, and keeps that agent',
  (name) => {
    const files = {
      [name]: JSON.stringify({ customAgents: { codex: { reads: [{ files: ['A.md'] }] } } }),
      'A.md': 'a',
    };
    expect(startAgent('codex', { ...files, 'AGENTS.md': 'b' }).loaded).toEqual(['AGENTS.md']);
    expect(check(files, { only: 'loading/settings' })).toMatchObject([
      { file: name, text: '"codex"', message: { en: expect.stringContaining('built-in Codex') } },
    ]);
  },
);
