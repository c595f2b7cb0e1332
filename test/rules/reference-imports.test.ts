import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../server/src/workspace/changes';
import { check } from '../support/findings';

const PROJECT = {
  'docs/api.md': 'Pages.',
  'docs/set up.md': 'Steps.',
  '文档/接口.md': '分页。',
  'notes.txt': 'Notes.',
};
const findings = (files: Record<string, string>, agents = ['claude-code']) =>
  check({ ...PROJECT, ...files }, { only: 'reference/', agents });
const summary = (text: string, more = {}) =>
  findings({ 'CLAUDE.md': text, ...more }).map(({ severity, rule, text }) => `${severity} ${rule} ${text}`);

describe('reference/misread-import', () => {
  it.each([
    ['详见 @docs/api.md。', '详见 @docs/api.md 。'],
    ['详见@docs/api.md的说明', '详见 @docs/api.md 的说明'],
    ['见：@文档/接口.md', '见： @./文档/接口.md'],
    ['(@docs/api.md)', '( @docs/api.md )'],
    ['See @notes.txt.', 'See @notes.txt .'],
    ['@docs/set up.md', '@docs/set\\ up.md'],
  ])('mends %j so that it loads', (text, mended) => {
    const [finding, ...others] = findings({ 'CLAUDE.md': text });
    const fix = finding!.fixes![0]!;
    expect([finding!.rule, fix.isSafe, others]).toEqual(['reference/misread-import', true, []]);
    expect(applyEdits(text, fix.changes() as never)).toBe(mended);
    expect(summary(mended)).toEqual([]);
  });

  it('explains an import inside an HTML block, which no space mends', () => {
    const [finding] = findings({ 'CLAUDE.md': '<rules>\n@docs/api.md\n</rules>' });
    expect([finding!.rule, finding!.fixes]).toEqual(['reference/misread-import', undefined]);
  });

  it('never helps a protected file to load', () => {
    expect(summary('见@deploy.pem。', { 'deploy.pem': 'key' })).toEqual([]);
  });
});

describe('reference/broken-import', () => {
  it.each([
    ['@docs/gone.md', 'warning reference/broken-import @docs/gone.md'],
    ['@./gone', 'warning reference/broken-import @./gone'],
    ['@docs/gone.json', 'warning reference/broken-import @docs/gone.json'],
    ['@rules.mdc', 'warning reference/broken-import @rules.mdc'],
    ['@mine.md', 'info reference/broken-import @mine.md'],
    ['@docs/', 'info reference/broken-import @docs/'],
    ['@~/.claude/mine.md', 'info reference/broken-import @~/.claude/mine.md'],
  ])('reports %j', (text, expected) =>
    expect(summary(text, { 'rules.mdc': 'Rule.', '.gitignore': 'mine.md' })).toEqual([expected]),
  );

  it.each([
    'See @docs/api.md. Also **@docs/api.md** and `@docs/gone.md`.',
    'Use @types/node, @vitest/ui, @scope/chart.js and @/lib/db.ts.',
    'Ask @alice or @docs, mail me@example.com, use @agent.tool and \\@docs/api.md.',
    '@机器人 和 @Bot、消息去重',
  ])('leaves %j alone', (text) => expect(summary(text)).toEqual([]));

  it('offers the path from beside the file for one written from the root', () => {
    const [finding] = findings({ '.claude/CLAUDE.md': '@docs/api.md' });
    expect(finding!.fixes![0]!.title.en).toBe('Change to ../docs/api.md');
  });

  it('is quiet for an agent without imports', () => {
    expect(findings({ 'AGENTS.md': '@docs/gone.md 见@docs/api.md' }, ['codex'])).toEqual([]);
  });
});
