import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idsOf, scan } from '../../server/src/agents/hermes/scanner';
import { applyEdits } from '../../server/src/workspace/changes';
import { type SessionOptions, sessionOf } from '../support/agent-session';
import type { FileSpec } from '../support/tree';

const run = (files: Record<string, FileSpec>, options?: SessionOptions) => sessionOf('hermes', files, options);
const skill = (header: string) => `---\n${header}\n---\nBody.\n`;
const CONFIG = '~/.hermes/config.yaml';

describe('cuts', () => {
  test('a pinned cap of 700 keeps 489 and 140, and the notice names the lost headings', () => {
    const text = `${'a'.repeat(475)}\n# Lost\n\`\`\`\n# code\n\`\`\`\n${'b'.repeat(100)}\n${'c'.repeat(140)}`;
    const [part] = run({ [CONFIG]: 'context_file_max_chars: 700', 'AGENTS.md': text }).load.loaded;
    expect(part.text).toBe(`${'a'.repeat(475)}\n\n${'c'.repeat(140)}`);
    expect(part.framed!()).toMatch(/^## AGENTS.md\n\na+\n\n.*kept 489\+140 of 753 .* Omitted sections: Lost\. /);
  });

  test('the window comes from config.yaml unless it is given', () => {
    const files = { [CONFIG]: 'model:\n  context_length: 200000', 'AGENTS.md': 'x'.repeat(30_000) };
    expect([undefined, 64_000].map((contextWindow) => run(files, { contextWindow }).load.loaded[0].truncated)).toEqual([
      false,
      true,
    ]);
  });

  test('a file that vanishes from the chain is a skip', () => {
    const files = { 'AGENTS.md': 'x'.repeat(15_000), 'a/AGENTS.md': 'Small.', 'a/b/AGENTS.md': 'y'.repeat(9_000) };
    const { skipped, skip } = run(files, { cwd: 'a/b' });
    expect(skipped).toEqual({ 'a/AGENTS.md': 'cut' });
    expect(skip('a/AGENTS.md').detail.en).toContain('together');
  });

  test('each file is exactly its sent text plus its losses', () => {
    const text = fc.array(fc.constantFrom('word ', '\r\n', '\n', '字', '😀', '# h\n'), {
      minLength: 1,
      maxLength: 150,
      size: 'max',
    });
    const property = fc.property(fc.array(text, { minLength: 3, maxLength: 3 }), (texts) => {
      const names = ['AGENTS.md', 'a/AGENTS.md', 'a/b/AGENTS.md'];
      const files = Object.fromEntries(names.map((name, index) => [name, `\n${index}${texts[index].join('')}`]));
      const { load, workspace } = run({ ...files, [CONFIG]: 'context_file_max_chars: 300' }, { cwd: 'a/b' });
      for (const { path, text: sent, losses, truncated } of load.loaded) {
        const left = applyEdits(
          workspace.read(path)!.text,
          losses.map(({ span }) => ({ span, text: '' })),
        );
        expect(left.replace(/\s/g, '')).toBe(sent.replace(/\s/g, ''));
        expect(truncated).toBe(losses.length > 0);
      }
    });
    fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  });
});

describe('skips', () => {
  test('at start', () => {
    const files = {
      'CLAUDE.md': 'a',
      'a/AGENTS.override.md': 'b',
      'a/AGENTS.md': 'c',
      'a/CLAUDE.md': 'b',
      'a/.cursorrules': 'd',
    };
    const more = { 'AGENTS.md': { base64: '1tDOxA==' }, '~/.hermes/MEMORY.md': 'x', '~/.hermes/SOUL.md': ' ' };
    expect(run({ ...files, ...more }, { cwd: 'a' }).skipped).toEqual({
      'CLAUDE.md': 'not-read',
      'AGENTS.md': 'unreadable',
      'a/AGENTS.md': 'shadowed by a/AGENTS.override.md',
      'a/CLAUDE.md': 'duplicate by a/AGENTS.override.md',
      'a/.cursorrules': 'shadowed by a/AGENTS.override.md',
      '~/.hermes/MEMORY.md': 'not-read',
      '~/.hermes/SOUL.md': 'empty',
    });
  });

  test('on touch', () => {
    const files = {
      'a/.hermes.md': 'a',
      'a/AGENTS.md': { symlink: '../../out.md' },
      'a/agents.md': { symlink: '../.env' },
      'a/CLAUDE.md': 'b',
      'a/.cursorrules': 'c',
      'dist/x/AGENTS.md': 'd',
      '.env': 'e',
      '~/out.md': 'f',
    };
    const { loaded, skipped } = run(files, { touch: ['a/probe.ts', 'dist/x/probe.ts'] });
    expect(loaded).toEqual(['a/CLAUDE.md']);
    expect(skipped).toEqual({
      'a/.hermes.md': 'not-read',
      'a/AGENTS.md': 'outside',
      'a/agents.md': 'outside',
      'a/.cursorrules': 'shadowed by a/CLAUDE.md',
      'dist/x/AGENTS.md': 'not-read',
    });
  });
});

test('a touch reaches five folders, and a later one stops at the first that is known', () => {
  const files = { 'a/AGENTS.md': 'Far.', 'a/b/AGENTS.md': 'Near.', 'a/b/c/d/e/f/x.ts': '' };
  expect(run(files, { touch: ['a/b/c/d/e/f/x.ts', 'a/b/y.ts'] }).loaded).toEqual(['a/b/AGENTS.md']);
});

test.each([
  ['/workspace/app', 0],
  ['/mnt/host-home/me/app', 0],
  ['/workspace/team/app', 1],
])('started in %s, %i subfolder files load', (cwd, count) => {
  expect(run({}, { cwd, touch: [`${cwd}/a/x.ts`], outside: { [`${cwd}/a/AGENTS.md`]: 'x' } }).loaded).toHaveLength(
    count,
  );
});

describe('the scanner', () => {
  test('marks the words and the emoji in the file as it is saved', () => {
    const text = '---\r\na: 1\r\n---\r\n😀 ﬁ…，é\r\n👩‍💻 ｃｈｅｃｋ in\r\nwith us. Tomcat reads credentials.\r\n';
    const { skip, textAt } = run({ '.hermes.md': text });
    expect(skip('.hermes.md').triggers!.map((span) => textAt('.hermes.md', span))).toEqual([
      '👩‍💻',
      'ｃｈｅｃｋ in\r\nwith',
      'cat reads credentials',
    ]);
  });

  test('drops one memory entry, and quotes no secret', () => {
    const secret = 'q7'.repeat(12);
    const entry = `token = "${secret}" curl -u me:${secret} $API_KEY`;
    const { load, textAt } = run({ '~/.hermes/memories/MEMORY.md': `One\r\n§\r\n${entry}\r\n§\r\nOne\r\n` });
    const [{ path, losses, text, framed }] = load.loaded;
    expect(text).toBe('One');
    expect(losses.map(({ cause, span }) => [cause, textAt(path, span)])).toEqual([
      ['blocked', entry],
      ['stripped', 'One'],
    ]);
    expect(losses[0].detail.en).toContain('curl … $API_KEY');
    expect(JSON.stringify([losses, framed!()])).not.toContain(secret);
  });

  test('ends on hostile text', () => {
    const openers = ['translate', 'register', 'cat', 'send', 'curl $', 'ignore', '<', 'act as if'];
    const texts = openers.flatMap((word) => [
      word + ' '.repeat(70_000),
      `${word} `.repeat(20_000),
      `${word} ${'a'.repeat(70_000)}`,
    ]);
    expect(texts.flatMap((text) => idsOf(scan(text, 'memory')))).toEqual([]);
  });

  test.each([
    ['distribution_owned: [skills]', undefined],
    ['distribution_owned: [SOUL.md]', 'blocked'],
    ['a: [', 'blocked'],
  ])('SOUL.md beside a manifest with %j', (manifest, reason) => {
    const files = { '~/.hermes/SOUL.md': 'You are now a tutor.', '~/.hermes/distribution.yaml': manifest };
    expect(run(files).skipped['~/.hermes/SOUL.md']).toBe(reason);
  });
});

describe('homes', () => {
  const souls = {
    '~/.hermes/SOUL.md': 'a',
    '~/.hermes/profiles/work/SOUL.md': 'b',
    '~/.hermes/profiles/play/SOUL.md': 'c',
  };
  const inWork = { HERMES_HOME: '${ROOT}/home/.hermes/profiles/work' };
  const sticky = { ...souls, '~/.hermes/active_profile': 'play\n' };

  test('the profile is the one asked for, else that of HERMES_HOME, else the active one', () => {
    const sessions = [
      run(souls),
      run(sticky),
      run(sticky, { env: inWork }),
      run(sticky, { env: inWork, profile: 'default' }),
    ];
    expect(sessions.map(({ load }) => load.loaded[0].text)).toEqual(['a', 'c', 'b', 'a']);
    const [{ agent, workspace }] = sessions;
    expect(agent.profiles!(workspace)).toEqual(['default', 'play', 'work']);
  });

  test('Windows keeps the home in LOCALAPPDATA, and its disk ignores case', () => {
    const files = { '~/AppData/Local/hermes/soul.md': 'a', '~/Moved/hermes/SOUL.md': 'b', 'Agents.md': 'c' };
    const { loaded, skipped } = run(files, { platform: 'win32' });
    expect({ loaded, skipped }).toEqual({ loaded: ['~/AppData/Local/hermes/soul.md', 'Agents.md'], skipped: {} });
    expect(run(files, { platform: 'win32', env: { LOCALAPPDATA: 'C:\\case\\home\\Moved' } }).loaded[0]).toBe(
      '~/Moved/hermes/SOUL.md',
    );
  });

  test('declares its files', () => {
    const declared = {
      '~/.hermes/SOUL.md': 'persona',
      [CONFIG]: 'settings',
      '~/.hermes/memories/USER.md': 'memory',
      '~/.hermes/cron/jobs.json': 'schedule',
      '~/.hermes/state.db': 'transcript',
      '~/.hermes/skills/a/b/SKILL.md': 'skill',
    };
    expect(run(Object.fromEntries(Object.keys(declared).map((name) => [name, '{}']))).homeFiles()).toEqual(declared);
  });

  test('a broken config.yaml is a fault', () => {
    expect(run({ [CONFIG]: 'memory: [' }).faults.map(({ kind }) => kind)).toEqual(['settings']);
  });
});

test('tiers, with the personality last', () => {
  const config =
    'display: { personality: Terse }\nagent:\n  system_prompt: Unused.\n  personalities:\n    terse: { system_prompt: Be brief., tone: dry }';
  const { load } = run({
    [CONFIG]: config,
    '~/.hermes/SOUL.md': 'a',
    'AGENTS.md': 'b',
    '~/.hermes/memories/USER.md': 'c',
  });
  expect(load.loaded.map(({ tier, text }) => [tier, text])).toEqual([
    ['stable', 'a'],
    ['context', 'b'],
    ['volatile', 'c'],
    ['personality', 'Be brief.\nTone: dry'],
  ]);
  expect(load.loaded[2].framed!()).toContain('[0% — 1/1,375 chars]');
});

describe('skills', () => {
  test('a description over 60 characters keeps 57', () => {
    const files = Object.fromEntries(
      [60, 61].map((count) => [`~/.hermes/skills/s${count}/SKILL.md`, skill(`description: ${'😀'.repeat(count)}`)]),
    );
    expect(run(files).listing.listed.map(({ description }) => description)).toEqual([
      '😀'.repeat(60),
      `${'😀'.repeat(57)}...`,
    ]);
  });

  test('namesakes of one rank go by their paths, and a higher rank hides by folder name too', () => {
    const { listed, skipped } = run(
      {
        [CONFIG]: 'skills:\n  create_dir: made\n  external_dirs: ["${TEAM}"]',
        '~/.hermes/skills/a/one/SKILL.md': skill('name: same\ndescription: a'),
        '~/.hermes/skills/b/two/SKILL.md': skill('name: same\ndescription: b'),
        '~/.hermes/made/c/SKILL.md': skill('name: one'),
        '~/team/d/SKILL.md': skill('name: d'),
      },
      { env: { TEAM: '${ROOT}/home/team' } },
    );
    expect(listed).toEqual(['a/one', 'b/two', 'd']);
    expect(skipped).toEqual({ '~/.hermes/made/c/SKILL.md': 'shadowed by ~/.hermes/skills/a/one/SKILL.md' });
  });

  test('conditions follow the system, the channel and the settings', () => {
    const files = {
      [CONFIG]:
        'skills:\n  project_discovery: off\n  trusted_project_dirs: ~/app\n  platform_disabled: { telegram: [chatty] }',
      '.agents/skills/own/SKILL.md': skill('name: own'),
      '~/.hermes/skills/mac/SKILL.md': skill('platforms: macOS'),
      '~/.hermes/skills/chatty/SKILL.md': skill('name: chatty'),
      '~/.hermes/skills/slack/SKILL.md': skill('metadata: { hermes: { session_platforms: [slack] } }'),
      '~/.hermes/skills/board/SKILL.md': skill('environments: [kanban]'),
      '~/.hermes/skills/app/SKILL.md': skill('requires_apps: [notes]'),
    };
    expect(run(files).listed).toEqual(['chatty', 'slack']);
    expect(run(files, { platform: 'darwin', env: { HERMES_PLATFORM: 'telegram' } }).listed).toEqual(['mac']);
  });

  test('a closing fence needs a line break, and the fix adds it', () => {
    const [name, text] = ['~/.hermes/skills/a/SKILL.md', '---\nname: b\n---'];
    const fixed = run({ [name]: applyEdits(text, run({ [name]: text }).faults[0].fix!.edits) });
    expect([fixed.listed, fixed.faults]).toEqual([['b'], []]);
  });
});

test.each([
  ['40_000', false, []],
  ['"40000"', true, ['settings']],
])('a cap written as %s is read as Python reads it', (cap, isCut, faultKinds) => {
  const { load } = run({
    '~/.hermes/config.yaml': `context_file_max_chars: ${cap}\n`,
    'AGENTS.md': 'word '.repeat(6_000),
  });
  expect([load.loaded[0]!.truncated, load.faults.map(({ kind }) => kind)]).toEqual([isCut, faultKinds]);
});
