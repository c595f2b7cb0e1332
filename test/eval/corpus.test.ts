import { afterAll, expect, test } from 'vitest';
import { onDisk } from '../support/tree';
import { reportOnCorpus } from './corpus';

const lines = (...items: object[]) => items.map((item) => JSON.stringify(item)).join('\n');
const tree = onDisk({
  cwd: 'repos',
  git: ['repos/a+shop', 'repos/a+blog'],
  files: {
    'repos/a+shop/CLAUDE.md': '# Shop\n\n- `src/cart.ts`: the cart\n- `src/tax.ts`: taxes\n- `src/ship.ts`: shipping\n',
    'repos/a+shop/src/cart.ts': 'x',
    'repos/a+blog/CLAUDE.md': '# Blog\n',
    'defects.jsonl': lines(
      { repo: 'a/shop', path: 'CLAUDE.md', line: 4, kind: 'dead-path' },
      { repo: 'a/blog', path: 'CLAUDE.md', line: 1, kind: 'dead-path' },
    ),
    'judged.jsonl': lines({ finding: 'a+shop/CLAUDE.md:4 reference/dead-path', worthFixing: true }),
  },
});
afterAll(tree.remove);

function report(options: { defects?: string; judged?: string }) {
  const printed: string[] = [];
  const isMet = reportOnCorpus({ corpus: tree.cwd, ...options }, (line) => printed.push(line));
  return { isMet, text: printed.join('\n') };
}

test('counts by rule and prints the sample to judge', () => {
  const { isMet, text } = report({});
  expect(text).toContain('2 repositories, 2 context files');
  expect(text).toContain('2 reference/dead-path');
  expect(text).toContain('judge a+shop/CLAUDE.md:4 reference/dead-path: "src/tax.ts"');
  expect(isMet).toBe(true);
});

test('names the known defects that were missed', () => {
  const { isMet, text } = report({ defects: tree.at('defects.jsonl') });
  expect(text).toContain('1 of 2 known defects found');
  expect(text).toContain('missed a/blog CLAUDE.md:1 dead-path');
  expect(isMet).toBe(false);
});

test('a finding without a verdict does not count as right, and is printed again', () => {
  const { isMet, text } = report({ judged: tree.at('judged.jsonl') });
  expect(text).toContain('1 of 2 sampled worth fixing, 1 not judged');
  expect(text.match(/^judge \S+/gm)).toEqual(['judge a+shop/CLAUDE.md:5']);
  expect(isMet).toBe(false);
});
