import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { parseHistory } from '../../server/src/workspace/history';
import { openWorkspace } from '../../server/src/workspace/workspace';
import { repository } from '../references/support';
import { findingsIn } from '../support/findings';
import { editorOn } from '../support/in-process';
import { FITTING, SKILL, severities } from '../support/stale-references';

const RULE = '.claude/rules/style.md';
const BILL = '.claude/skills/bill/SKILL.md';
const PRICES = 'Prices come from `lib/price.ts`.';

describe('without history', () => {
  it.each([
    ['CLAUDE.md', PRICES, ['warning']],
    ['CLAUDE.md', `${PRICES} See [tax](tax.md), [law](law.md) and [c](lib/cart.ts).`, ['info', 'info', 'info']],
    ['CLAUDE.md', `See \`lib/cart.ts\` and \`./package.json\`. ${PRICES} See \`./lib/price.ts\`.`, ['warning', 'info']],
    [RULE, PRICES, ['info']],
    [RULE, FITTING + PRICES, ['warning']],
    [RULE, `${FITTING}${PRICES} Taxes are in \`lib/tax.ts\`. Sums are in \`lib/sum.ts\`.`, ['info', 'info', 'info']],
    [RULE, `${FITTING}${PRICES} Bundles are in \`dist/a.js\`, \`dist/b.js\` and \`lib/my-feature/\`.`, ['warning']],
    [RULE, `[a](/lib/) [b](/lib/cart.ts) [c](/package.json)\n\n${PRICES}`, ['warning']],
    [RULE, 'The cart is in `lib/cart.py`.', ['warning']],
    ['lib/AGENTS.md', 'See [prices](./price.md).', ['info']],
    ['lib/AGENTS.md', `${FITTING}See [prices](./price.md).`, ['warning']],
    [BILL, `${SKILL}${FITTING}See [the guide](./GUIDE.md).`, ['info']],
    [BILL, `${SKILL}Read \`references/tax.md\`.`, ['warning']],
    [BILL, `${SKILL}Read \`references/tax.md\`.\n\nRead \`references/law.md\`.`, ['info', 'info']],
    [BILL, `${SKILL}Run \`{baseDir}/bin/tax.sh\`.\n\nRun \`{baseDir}/bin/law.sh\`.`, ['warning', 'warning']],
  ])('weighs %s with %j', (path, text, expected) => {
    expect(severities({ [path]: text })).toEqual(expected);
  });

  it("warns of a skill's link to a page that lies elsewhere in the skill", () => {
    const files = { [BILL]: `${SKILL}See [tax](tax.md).`, '.claude/skills/bill/references/tax.md': 'x' };
    expect(severities(files)).toEqual(['warning']);
  });

  it.each([
    ['app/src/main/java/shop/ui/Till.kt', 'info'],
    ['app/ui/main/Till.kt', 'warning'],
  ])('weighs a path that may be short for %s', (real, severity) => {
    expect(severities({ [real]: 'x', 'CLAUDE.md': 'The till is in `app/ui/Till.kt`.' })).toEqual([severity]);
  });
});

describe('with history', () => {
  const PROJECT = { 'lib/cart.ts': 'cart', 'lib/price.ts': 'price', 'lib/sums/add.ts': 'add', 'lib/empty.ts': '' };
  const shop = (text: string) => repository({ ...PROJECT, [RULE]: text });
  type Shop = ReturnType<typeof shop>;
  const found = (repo: Shop, workspace = openWorkspace(repo.host, repo.cwd)) =>
    findingsIn(workspace, { only: 'reference/' }).map(({ severity, message }) => `${severity} ${message.en}`);
  const change = (repo: Shop, ...command: string[]) => {
    repo.git(...command);
    repo.commit('Change');
    return repo.git('rev-parse', '--short', 'HEAD').trim();
  };

  it('takes the loss of a placeholder for no loss of its folder', () => {
    const repo = repository({ ...PROJECT, 'lib/custom/.gitkeep': '', [RULE]: '- `lib/cart.ts`\n- `lib/custom/`' });
    change(repo, 'rm', '-rq', 'lib/custom');
    expect(found(repo)).toEqual([expect.stringMatching(/^info/)]);
  });

  it.each([
    [PRICES, 'lib/price.ts'],
    ['See [prices](../../lib/price.ts).', 'lib/price.ts'],
    ['See [prices](lib/price.ts).', 'lib/price.ts'],
    ['Sums are in `sums/add.ts`.\n\n- `lib/cart.ts`\n- `lib/empty.ts`\n- `sums/add.ts`', 'lib/sums'],
    ['- `lib/cart.ts`\n- `lib/empty.ts`\n- `lib/sums/`', 'lib/sums'],
  ])('names the commit that removed what %j names', (text, path) => {
    const repo = shop(text);
    const commit = change(repo, 'rm', '-rq', path);
    expect(found(repo)[0]).toMatch(new RegExp(`^warning .* Commit ${commit} removed`));
  });

  it.each([
    [['cart'], 'forms.py', '', 'warning'],
    [['cart', 'tax', 'post'], 'forms.py', '', 'info'],
    [['cart'], 'forms.json', '', 'info'],
    [['cart'], 'forms.py', 'cart/forms.py', 'info'],
  ])('weighs a lone name among %j: %s, where git ignores %j', (modules, name, ignored, severity) => {
    const sources = modules.flatMap((folder) => [`${folder}/models.py`, `${folder}/views.py`]);
    const files = Object.fromEntries([...sources, `cart/${name}`].map((path) => [path, path]));
    const repo = repository({ ...files, 'CLAUDE.md': `- \`models.py\`\n- \`views.py\`\n- \`${name}\`` });
    repo.write('.gitignore', ignored);
    change(repo, 'rm', '-q', `cart/${name}`);
    expect(found(repo)).toEqual([expect.stringMatching(`^${severity} `)]);
  });

  it('follows a file through its renames, and offers the last name', () => {
    const repo = shop(PRICES);
    change(repo, 'mv', 'lib/price.ts', 'lib/cost.ts');
    change(repo, 'mv', 'lib/cost.ts', 'lib/价 格.ts');
    const [finding] = findingsIn(openWorkspace(repo.host, repo.cwd), { only: 'reference/' });
    expect(finding).toMatchObject({ severity: 'warning', fixes: [{ isSafe: false }] });
    expect(finding!.message.en).toContain('Git shows that it became "lib/价 格.ts"');
  });

  const newNameIn = (repo: Shop) => /became "(.*)"/.exec(found(repo)[0]!)?.[1];

  it('follows renames in the order that they happened', () => {
    const repo = shop(PRICES);
    change(repo, 'mv', 'lib/price.ts', 'lib/cost.ts');
    change(repo, 'mv', 'lib/cost.ts', 'lib/fee.ts');
    change(repo, 'mv', 'lib/cart.ts', 'lib/cost.ts');
    expect(newNameIn(repo)).toBe('lib/fee.ts');
    const commit = change(repo, 'rm', '-q', 'lib/fee.ts');
    expect(found(repo)).toEqual([expect.stringContaining(`Commit ${commit}`)]);
  });

  it('knows the new name of a folder whose files all went there, and of an import', () => {
    const list = '- `lib/cart.ts`\n- `lib/empty.ts`\n- `lib/sums/`';
    const [whole, split] = [shop(list), repository({ ...PROJECT, [RULE]: list, 'lib/sums/round.ts': 'round' })];
    split.git('rm', '-q', 'lib/sums/round.ts');
    for (const repo of [whole, split]) change(repo, 'mv', 'lib/sums', 'lib/math');
    expect([whole, split].map(newNameIn)).toEqual(['lib/math/', undefined]);
    const importing = repository({ 'CLAUDE.md': '@docs/style.md', 'docs/style.md': 'Be brief.' });
    change(importing, 'mv', 'docs/style.md', 'docs/guide.md');
    expect(newNameIn(importing)).toBe('docs/guide.md');
  });

  it('gives one warning for the imports that one commit removed from several folders, and names it', () => {
    const pages = ['api', 'web', 'jobs', 'docs'].map((folder) => `${folder}/style.md`);
    const files = pages.flatMap((page) => [page, page.replace('style', 'kept')]).map((path) => [path, path]);
    const repo = repository({ ...Object.fromEntries(files), 'CLAUDE.md': pages.map((page) => `@${page}\n`).join('') });
    const commit = change(repo, 'rm', '-q', ...pages);
    expect(found(repo).map((one) => one.split(' ')[0])).toEqual(['warning', 'info', 'info', 'info']);
    expect(found(repo)[0]).toContain(`Commit ${commit} removed`);
  });

  it.each(['创建新模块前先阅读', '創建新模塊前先閱讀'])('takes "%s" to point at the path, not to make it', (words) => {
    const repo = shop(`${words} \`lib/price.ts\`。`);
    change(repo, 'rm', '-q', 'lib/price.ts');
    expect(found(repo)).toEqual([expect.stringMatching(/^warning/)]);
  });

  it('trusts no rename among files with the same content', () => {
    const repo = repository({ ...PROJECT, [RULE]: PRICES, 'lib/tax.ts': 'price' });
    repo.git('mv', 'lib/tax.ts', 'lib/duty.ts');
    change(repo, 'mv', 'lib/price.ts', 'lib/value.ts');
    expect(found(repo)).toEqual([expect.stringContaining('removed or renamed it')]);
  });

  it('blames no namesake further down for a link', () => {
    const repo = repository({ 'CLAUDE.md': 'See the [guide](guide.md).', 'lib/old/guide.md': 'x', 'lib/a.ts': 'a' });
    change(repo, 'rm', '-q', 'lib/old/guide.md');
    expect(found(repo)).toEqual([expect.not.stringContaining('Commit')]);
  });

  it('takes no empty file for the successor of another', () => {
    const repo = shop('Hooks are in `lib/empty.ts`.');
    change(repo, 'mv', 'lib/empty.ts', 'lib/other.ts');
    expect(found(repo)).toEqual([expect.stringContaining('removed or renamed it')]);
  });

  it('leaves a path that the project never had as info, and one that the text calls removed alone', () => {
    const repo = shop('Taxes come from `lib/tax.ts`.\n\n`lib/price.ts` was removed.');
    change(repo, 'rm', '-q', 'lib/price.ts');
    expect(found(repo)).toEqual([expect.stringMatching(/^info "lib\/tax.ts"/)]);
  });

  it('reads it in the editor without holding up the server', async () => {
    const repo = shop(`${PRICES} Taxes come from \`lib/tax.ts\`.`);
    change(repo, 'rm', '-q', 'lib/price.ts');
    const run = vi.spyOn(repo.host.git!, 'run');
    const editor = await editorOn(repo.host, [repo.cwd]);
    expect(editor.diagnostics.get(`${repo.cwd}/${RULE}`)).toMatchObject([{ severity: 2 }, { severity: 3 }]);
    expect(run.mock.calls.filter(([, [command]]) => command !== 'ls-files')).toEqual([]);
  });

  it.each([
    ['Taxes come from `lib/tax.ts`.', 'info'],
    ['The cart is in `lib/cart.py`.', 'warning'],
    ['See [taxes](lib/tax.md).', 'warning'],
  ])('weighs what the project never had in %j', (text, severity) => {
    expect(found(repository({ ...PROJECT, 'CLAUDE.md': text }))).toEqual([expect.stringMatching(`^${severity} `)]);
  });

  it("warns of a checklist's path that went, and of a skill's own script that never came", () => {
    const repo = shop('- [ ] Check `lib/price.ts`');
    change(repo, 'mv', 'lib/price.ts', 'lib/cost.ts');
    expect(found(repo)).toEqual([expect.stringMatching(/^warning .*became/)]);
    const { host, cwd } = repository({ [BILL]: `${SKILL}Run \`{baseDir}/bin/tax.sh\`.` });
    expect(findingsIn(openWorkspace(host, cwd), { only: 'skill/missing-file' })).toMatchObject([
      { severity: 'warning' },
    ]);
  });

  it('warns of a deletion before it is committed, staged or not', () => {
    const repo = shop(PRICES);
    fs.rmSync(`${repo.cwd}/lib/price.ts`);
    expect(found(repo)).toEqual([expect.stringMatching(/^warning /)]);
    repo.git('add', '-A');
    expect(found(repo)).toEqual([expect.stringMatching(/^warning /)]);
  });

  it('warns once of many paths that one commit moved', () => {
    const paths = ['cart', 'tax', 'post', 'mail'].map((name) => `lib/${name}/rules.ts`);
    const files = Object.fromEntries([...paths, 'lib/main.ts'].map((path) => [path, path]));
    const repo = repository({ ...files, 'CLAUDE.md': paths.map((path) => `See \`${path}\`.\n\n`).join('') });
    fs.mkdirSync(`${repo.cwd}/lib/shop`);
    change(repo, 'mv', ...paths.map((path) => path.replace('/rules.ts', '')), 'lib/shop');
    expect(found(repo).map((one) => one.split(' ')[0])).toEqual(['warning', 'info', 'info', 'info']);
  });

  it('gives info in a shallow clone and where git may not run', () => {
    const repo = shop(PRICES);
    change(repo, 'rm', '-q', 'lib/price.ts');
    repo.git('clone', '-q', '--depth=1', `file://${repo.cwd}`, '../shallow');
    const untrusted = openWorkspace({ ...repo.host, git: undefined }, repo.cwd);
    for (const workspace of [openWorkspace(repo.host, repo.at('home/shallow')), untrusted])
      expect(found(repo, workspace)).toEqual([expect.stringMatching(/^info /)]);
  });

  it.each(['.', '../linked'])('reads it again after a commit in %s, and not after other changes', (place) => {
    const repo = shop(PRICES);
    repo.git('worktree', 'add', '-q', '../linked');
    const root = fs.realpathSync(`${repo.cwd}/${place}`);
    repo.git('-C', root, 'rm', '-q', 'lib/price.ts');
    const run = vi.spyOn(repo.host.git!, 'run');
    const workspace = openWorkspace(repo.host, root);
    found(repo, workspace);
    workspace.refresh([`${root}/lib/new.ts`], { mayBeNew: true });
    expect(found(repo, workspace)).toEqual([expect.stringMatching(/^warning (?!.*Commit)/)]);
    expect(run.mock.calls.filter(([, [command]]) => command === 'log')).toHaveLength(1);

    repo.git('-C', root, 'commit', '-qm', 'Remove prices');
    const moves = repo.git('-C', root, 'rev-parse', '--path-format=absolute', '--git-path', 'logs/HEAD').trim();
    expect(workspace.dependsOn(moves)).toBe(true);
    workspace.refresh([moves]);
    expect(found(repo, workspace)).toEqual([expect.stringMatching(/^warning .*Commit/)]);
  });
});

it('reads every removal from a log, whatever the files are called', () => {
  const path = fc.oneof(fc.constantFrom('D', ':1 1 b b D', 'R100', ' a', '\nb'), fc.string({ minLength: 1 }));
  const entry = fc.record({ status: fc.constantFrom('A', 'M', 'T', 'D', 'R100'), path, newPath: path });
  fc.assert(
    fc.property(fc.array(fc.array(entry)), (commits) => {
      const log = commits.map((entries, index) => {
        const fields = entries.flatMap(({ status, path, newPath }, at) => {
          const change = `:100644 100644 b${at} b${at} ${status}`;
          return status === 'R100' ? [change, path, newPath] : [change, path];
        });
        return `c${index}\0${entries.length > 0 ? '\n' : ''}${fields.map((field) => `${field}\0`).join('')}`;
      });
      const removals = commits.flatMap((entries, index) =>
        entries
          .filter(({ status }) => status === 'D' || status === 'R100')
          .map(({ status, path, newPath }) => ({ path, commit: `c${index}`, ...(status === 'R100' && { newPath }) })),
      );
      expect(parseHistory(log.join('')).removals).toEqual(removals);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
  );
});
