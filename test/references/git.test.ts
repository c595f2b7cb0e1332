import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../scripts/programs';
import { diskHost } from '../../server/src/workspace/disk';
import { systemGit } from '../../server/src/workspace/git';
import { openWorkspace } from '../../server/src/workspace/workspace';
import { findingsIn } from '../support/findings';
import { repository } from './support';

type Repository = ReturnType<typeof repository>;

function putGitOnPath(repo: Repository, script: string) {
  fs.writeFileSync(repo.at('git'), script, { mode: 0o755 });
  vi.stubEnv('PATH', `${repo.root}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('each kind attaches its own changes', async () => {
  const repo = repository({ 'a.txt': 'committed\n' });
  repo.commit('Second');
  expect((await repo.expand('@diff')).text).toContain('```diff\n(no output)\n```');
  repo.write('a.txt', 'staged\n');
  repo.git('add', '.');
  repo.write('a.txt', 'unstaged\n');
  expect((await repo.expand('@diff')).text).toMatch(
    /🧾 git diff \(\d+ tokens\)\n```diff\n[^`]*-staged\n\+unstaged\n```/,
  );
  expect((await repo.expand('@staged')).text).toMatch(/🧾 git diff --staged [\s\S]*-committed\n\+staged\n```/);
  expect((await repo.expand('@git:1')).text).not.toContain('First');
  const clamped = await repo.expand('@git:25');
  expect(clamped.text).toMatch(/🧾 git log -10 -p [\s\S]*Second[\s\S]*First[\s\S]*\+committed/);
  expect(clamped).toMatchObject({ status: 'warning', references: [{ ok: true }] });
});

test('a large diff counts towards the budget finding', () => {
  const repo = repository({
    'a.txt': 'x\n',
    'a.prompt.md': 'See @diff\n',
    '.context-layers.json': '{"contextWindow":1000}',
  });
  repo.write('a.txt', 'word\n'.repeat(600));
  expect(findingsIn(openWorkspace(repo.host, repo.cwd), { only: 'size/at-' })).toMatchObject([
    { severity: 'error', text: '@diff' },
  ]);
});

describe('what a patch may show', () => {
  const SHARED = 'WITHHELD 1\nWITHHELD 2\nWITHHELD 3\nWITHHELD 4\nWITHHELD 5\n';

  test.each(['@diff', '@staged', '@git:3'])('%s leaves out protected and binary files', async (prompt) => {
    const names = ['.env', 'my keys/a b.pem', '密钥/"odd".key', 'forced.dat'];
    const textOf = (name: string, version: number) =>
      `WITHHELD ${version}${name.endsWith('.dat') ? '\0' : ''}\ncommit 1\n`;
    const repo = repository({
      ...Object.fromEntries(names.map((name) => [name, textOf(name, 0)])),
      '.gitattributes': '*.dat diff\n',
      z: '',
    });
    repo.git('config', 'diff.noprefix', 'true');
    repo.git('config', 'color.ui', 'always');
    for (const version of [1, 2]) {
      repo.git('add', '.');
      for (const name of names) repo.write(name, textOf(name, version));
      repo.write('z', `shown ${version}\n`);
    }
    const { text, references } = await repo.expand(prompt);
    expect(text).not.toContain('WITHHELD');
    expect(text).toMatch(prompt === '@git:3' ? /\+\*\.dat diff/ : /\+shown/);
    expect(references).toMatchObject([{ ok: true, message: expect.stringContaining('.env') }]);
  });

  test('nor a protected file under its new name', async () => {
    const repo = repository({ '.env': SHARED });
    repo.git('mv', '.env', 'notes.txt');
    repo.write('notes.txt', `${SHARED}more\n`);
    repo.git('add', '.');
    const { text } = await repo.expand('@staged');
    expect(text).toContain('rename to notes.txt');
    expect(text).not.toContain('WITHHELD');
  });

  test('nothing outside the working folder', async () => {
    const repo = repository({ 'a.txt': 'WITHHELD\n', 'pkg/b.txt': 'one\n' });
    repo.write('a.txt', 'WITHHELD again\n');
    repo.write('pkg/b.txt', 'two\n');
    const { text } = await repo.expand('@diff @git:1', { folder: `${repo.cwd}/pkg` });
    expect(text).toMatch(/\+two[\s\S]*\+one/);
    expect(text).not.toContain('WITHHELD');
  });

  test('nor either of these during a merge with conflicts', async () => {
    const names = ['a.txt', 'pkg/.env', 'pkg/b.txt'];
    const repo = repository(Object.fromEntries(names.map((name) => [name, 'start\n'])));
    for (const side of ['left', 'right']) {
      repo.git('checkout', '-q', '-b', side, 'main');
      for (const name of names) repo.write(name, `${name === 'pkg/b.txt' ? 'shown' : 'WITHHELD'} ${side}\n`);
      repo.commit(side);
    }
    expect(() => repo.git('merge', 'left')).toThrow();
    const { text } = await repo.expand('@diff @staged', { folder: `${repo.cwd}/pkg` });
    expect(text).toContain('shown left');
    expect(text).not.toContain('WITHHELD');
  });

  test('nor a work tree that the configuration puts elsewhere', async () => {
    const repo = repository({ 'a.txt': 'one\n', '~/other/a.txt': 'WITHHELD\n' });
    repo.git('config', 'core.worktree', `${repo.home}/other`);
    expect(repo.git('diff')).toContain('WITHHELD');
    expect((await repo.expand('@diff')).text).toContain('(no output)');
  });
});

describe("no program that the repository's configuration names runs", () => {
  const signHead = ({ git, write }: Repository) => {
    const signature = '\ngpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----\n\n';
    write('.git/signed', git('cat-file', 'commit', 'HEAD').replace('\n\n', signature));
    git('update-ref', 'HEAD', git('hash-object', '-t', 'commit', '-w', '.git/signed').trim());
  };
  const setting = (key: string) => (repo: Repository, program: string) => repo.git('config', key, program);
  const signing = (key: string, value: string) => (repo: Repository, program: string) => {
    signHead(repo);
    repo.git('config', 'gpg.program', program);
    repo.git('config', key, value);
  };
  const cases: Record<string, (repo: Repository, program: string) => unknown> = {
    fsmonitor: setting('core.fsmonitor'),
    'external diff': setting('diff.external'),
    'diff driver': setting('diff.Own.command'),
    textconv: setting('diff.Own.textconv'),
    'clean filter': setting('filter.Own.clean'),
    'process filter': setting('filter.Own.process'),
    'filter with = in its name': (repo, program) => {
      repo.write('.gitattributes', '*.txt filter=a=b\n');
      repo.git('config', 'filter.a=b.clean', program);
    },
    'signature check': signing('log.showSignature', 'true'),
    'signature in the log format': signing('format.pretty', '%G?'),
    'index hook': (repo, program) => {
      fs.mkdirSync(`${repo.cwd}/.git/hooks`, { recursive: true });
      fs.copyFileSync(program, `${repo.cwd}/.git/hooks/post-index-change`);
      fs.utimesSync(`${repo.cwd}/same`, 1, 1);
    },
    'filter in a submodule': (repo, program) => {
      repo.git('clone', '-q', '.', 'inner');
      repo.git('add', 'inner');
      repo.git('-C', 'inner', 'config', 'filter.Own.clean', program);
      repo.write('inner/a.txt', 'two\n');
    },
    'fetch of a partial clone': (repo, program) => {
      const id = repo.git('rev-parse', 'HEAD:a.txt').trim();
      fs.rmSync(`${repo.cwd}/.git/objects/${id.slice(0, 2)}/${id.slice(2)}`);
      for (const [key, value] of Object.entries({ url: repo.cwd, promisor: 'true', uploadpack: program })) {
        repo.git('config', `remote.origin.${key}`, value);
      }
    },
  };

  test.each(Object.entries(cases))('%s', async (_name, configure) => {
    const repo = repository({ 'a.txt': 'one\n', same: 'same\n', '.gitattributes': '*.txt diff=Own filter=Own\n' });
    const [program, mark] = [repo.at('program'), repo.at('ran')];
    fs.writeFileSync(program, `#!/bin/sh\ntouch '${mark}'\n`, { mode: 0o755 });
    repo.write('a.txt', 'two\n');
    configure(repo, program);

    await repo.expand('@diff @staged @git:1');
    repo.host.git!.patchNow({ folder: repo.cwd, repository: repo.cwd, command: ['diff'] });
    expect(fs.existsSync(mark)).toBe(false);

    // Plain git does run it, so the trap is set.
    for (const command of [['diff'], ['log', '-p']]) await Promise.allSettled([(async () => repo.git(...command))()]);
    expect(fs.existsSync(mark)).toBe(true);
  });

  // Git starts a pager only on a terminal, so `script` gives it one.
  test.runIf(process.platform === 'linux')('pager', async () => {
    const repo = repository({ 'a.txt': 'one\n' });
    repo.git('config', 'core.pager', `touch '${repo.at('ran')}'; cat`);
    const onTerminal = `#!/bin/bash\nSHELL=/bin/bash exec script -qec "$(printf '%q ' '${findProgram('git')}' "$@")" /dev/null </dev/null\n`;
    putGitOnPath(repo, onTerminal);

    expect((await repo.expand('@git:1')).text).toContain('+one');
    expect(fs.existsSync(repo.at('ran'))).toBe(false);
    execFileSync(repo.at('git'), ['log'], { cwd: repo.cwd, env: { PATH: process.env.PATH } });
    expect(fs.existsSync(repo.at('ran'))).toBe(true);
  });

  test('a required filter does not stop the diff', async () => {
    const repo = repository({ 'a.txt': 'one\n', '.gitattributes': '*.txt filter=lfs\n' });
    repo.git('config', 'filter.lfs.clean', 'false');
    repo.git('config', 'filter.lfs.required', 'true');
    repo.write('a.txt', 'two\n');
    expect((await repo.expand('@diff')).text).toContain('+two');
  });
});

describe('limits', () => {
  /** A git that never finishes a diff. */
  const hangGit = (repo: Repository) =>
    putGitOnPath(repo, '#!/bin/sh\ncase "$*" in *get-regexp*) exit 1;; esac\nexec sleep 600\n');

  test('git does not run in Restricted Mode', async () => {
    const repo = repository({ 'a.txt': 'one\n' });
    const { references } = await repo.expand('@git:1 @file:a.txt', {
      using: { ...diskHost({ trusted: false }), home: repo.home },
    });
    expect(references).toMatchObject([
      { ok: false, message: expect.stringContaining('Restricted Mode') },
      { ok: true },
    ]);
  });

  test('output', async () => {
    const repo = repository({ 'a.txt': 'one\n' });
    repo.write('a.txt', `${'x'.repeat(99)}\n`.repeat(45_000));
    expect((await repo.expand('@diff')).references).toMatchObject([
      { ok: false, message: expect.stringContaining('4 MB') },
    ]);
  });

  test('time', async () => {
    const repo = repository({});
    hangGit(repo);
    const { references } = await repo.expand('@diff', { using: { ...repo.host, git: systemGit(1_500) } });
    expect(references).toMatchObject([{ ok: false, message: expect.stringContaining('did not finish') }]);
  });

  test('slow work is reported and can be cancelled', async () => {
    const repo = repository({});
    hangGit(repo);
    const controller = new AbortController();
    const onProgress = vi.fn();
    const expansion = repo.expand('@diff', {
      signal: controller.signal,
      onProgress,
      using: { ...repo.host, git: systemGit(600_000) },
    });
    controller.abort(new Error('cancelled'));
    await expect(expansion).rejects.toThrow('cancelled');
    expect(onProgress).toHaveBeenCalledWith(['@diff']);
  });
});
