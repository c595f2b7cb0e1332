import { describe, expect, test } from 'vitest';
import { projectOf } from '../../server/src/layers/project';
import { checkFile } from '../../server/src/rules/check';
import { atRules } from '../../server/src/rules/reference/at-rules';
import { applyEdits, type Edit } from '../../server/src/workspace/changes';
import { check, findingsIn } from '../support/findings';
import { app, type FileSpec, inMemory } from '../support/tree';

const FILES = { 'src/main.go': 'package main\n\nfunc main() {}\n', 'docs/guide.md': '# Guide\n' };
const isOurs = ({ rule }: { rule: string }) => atRules.some(({ id }) => id === rule);

function found(
  text: string,
  { name = 'a.prompt.md', files = {} as Record<string, FileSpec>, agents = [] as string[] } = {},
) {
  return check({ ...FILES, ...files, [name]: text }, { agents }).filter(isOurs);
}
const summary = (findings: ReturnType<typeof found>) =>
  findings.map(({ rule, severity, text }) => `${severity} ${rule} ${text}`);
const fixed = (text: string, findings: ReturnType<typeof found>) =>
  applyEdits(
    text,
    findings.flatMap(({ fixes }) => fixes![0]!.changes() as Edit[]),
  );

describe('in a prompt', () => {
  test.each([
    ['@file:src/gone.go', 'error reference/at-missing', undefined],
    ['@file:main.go:1-2', 'error reference/at-missing', '@file:src/main.go:1-2'],
    ['@file:src/Main.ts', 'error reference/at-missing', '@file:src/main.go'],
    ['@file:src\\main.go', 'error reference/at-missing', '@file:src/main.go'],
    ['@file:src', 'error reference/at-missing', '@folder:src'],
    ['@folder:src/main.go', 'error reference/at-missing', '@file:src/main.go'],
    ['@file:src/main.go:40-50', 'error reference/at-range', '@file:src/main.go'],
    ['@file:src/main.go:2-4', 'warning reference/at-range', '@file:src/main.go:2-3'],
    ['@file:src/main.go:3-1', 'error reference/at-range', '@file:src/main.go:1-3'],
    ['@file:src/main.go:0-2', 'warning reference/at-range', '@file:src/main.go:1-2'],
    ['@file:src/main.go:1,3', 'error reference/at-range', undefined],
    ['@git:25', 'warning reference/at-commit-count', '@git:10'],
    ['@git:0', 'warning reference/at-commit-count', '@git:1'],
    ['@git:HEAD~3', 'error reference/at-commit-count', '@git:3'],
    ['@url:example.com/a', 'error reference/at-url', '@url:https://example.com/a'],
    ['@url:file:///notes.txt', 'error reference/at-url', undefined],
    ['@file:../notes.md', 'error reference/at-outside', ''],
    ['@folder:..', 'error reference/at-outside', ''],
    ['@file:.env', 'error security/at-protected-path', ''],
    ['@file:~/.ssh/id_rsa', 'error security/at-protected-path', ''],
    ['@folder:~/.aws', 'error security/at-protected-path', ''],
    ['@file:data', 'error reference/at-not-text', ''],
  ])('%s', (reference, finding, fix) => {
    const files = { data: 'a\0b' };
    const text = `看 ${reference}，谢谢\n`;
    const findings = found(text, { files });
    expect(summary(findings)).toEqual([`${finding} ${reference}`]);
    if (fix === undefined) return expect(findings[0]!.fixes).toEqual([]);
    expect(fixed(text, findings)).toBe(`看 ${fix}，谢谢\n`);
    expect(found(fixed(text, findings), { files })).toEqual([]);
  });

  test('good references, variables and pasted code are quiet', () => {
    const text = '@file:src/main.go:1-3 @folder:. @diff @staged @git:10 @url:https://example.com me@example.com\n';
    expect(found(`${text}@file:\${input:path} @file:$ARGUMENTS\n\n\`\`\`\n@file:example.kt\n\`\`\`\n`)).toEqual([]);
  });

  test('git references need a repository', () => {
    const { workspace } = inMemory({ ...app({ 'a.prompt.md': '@diff @git:2\n' }), git: [] });
    expect(summary(findingsIn(workspace).filter(isOurs))).toEqual([
      'error reference/at-no-repository @diff',
      'error reference/at-no-repository @git:2',
    ]);
  });

  test('a reference that is still being typed is not yet a fault', () => {
    const { workspace, at } = inMemory(
      app({ ...FILES, 'a.prompt.md': '@file:gone @file:src/main.go:2- @file:src/ma.' }),
    );
    const project = projectOf(workspace);
    const starts = (cursor?: number) =>
      checkFile(project, project.fileAt(at('home/app/a.prompt.md'))!, { cursor, rules: atRules }).map(
        ({ span }) => span.start,
      );
    expect([starts(), starts(10), starts(31), starts(45)]).toEqual([
      [0, 11, 32],
      [11, 32],
      [0, 32],
      [0, 11],
    ]);
  });

  test('the budget counts all references together and marks the largest', () => {
    const files = {
      a: 'word '.repeat(200),
      b: 'word '.repeat(100),
      c: 'word '.repeat(250),
      '.context-layers.json': '{"contextWindow":1000}',
    };
    expect(found('@file:a @file:a', { files })).toEqual([]);
    expect(summary(found('@file:b @file:a', { files }))).toEqual(['warning size/at-references @file:a']);
    expect(summary(found('@file:a @file:b @file:c', { files }))).toEqual(['error size/at-references @file:c']);
  });

  test('the seventeenth reference is one too many', () => {
    const text = Array.from({ length: 17 }, (_, index) => `@url:https://example.com/${index}`).join(' ');
    expect(summary(found(text))).toEqual(['warning reference/at-too-many @url:https://example.com/16']);
  });
});

describe('where Hermes would misread', () => {
  test.each([
    ['审查 @file:src/main.go:1-3，对比 @diff', '审查 @file:"src/main.go":1-3，对比 @diff'],
    ['请看@file:src/main.go 吧', '请看 @file:src/main.go 吧'],
    ['请看@file:src/main.go里的@diff内容', '请看 @file:"src/main.go"里的 @diff 内容'],
    ['@file:src/main.go、@file:docs/guide.md', '@file:"src/main.go"、@file:docs/guide.md'],
    ['＠file：src/main.go', '@file:src/main.go'],
    ['总结 @git:5，写周报', '总结 @git:"5"，写周报'],
    ['see `@file:src/main.go` and @file:src/main.go#L1-L2', 'see `@file:"src/main.go"` and @file:src/main.go:1-2'],
  ])('%s', (text, cured) => {
    const findings = found(text, { agents: ['hermes'] });
    expect(new Set(findings.map(({ rule, fixes }) => `${rule} ${fixes![0]!.isSafe}`))).toEqual(
      new Set(['reference/at-misread true']),
    );
    expect(fixed(text, findings)).toBe(cured);
    expect(found(cured, { agents: ['hermes'] })).toEqual([]);
    expect(found(text, { agents: ['claude-code'] })).toEqual([]);
  });

  test('what Hermes reads rightly is quiet', () => {
    expect(found('(see @file:src/main.go:1). 看 @diff，@folder:. ok', { agents: ['hermes'] })).toEqual([]);
  });
});

describe('in a context file', () => {
  test("a good reference is not expanded, and the agent's own import is offered", () => {
    const text = '规范见@file:docs/guide.md。\n';
    const findings = found(text, { name: 'src/CLAUDE.md' });
    expect(summary(findings)).toEqual(['info reference/at-not-expanded @file:docs/guide.md']);
    expect(fixed(text, findings)).toBe('规范见 @../docs/guide.md 。\n');
  });

  test('an agent without imports is offered none', () => {
    const findings = found('See @file:docs/guide.md\n', { name: '.hermes.md' });
    expect(findings.map(({ rule, fixes }) => [rule, fixes])).toEqual([['reference/at-not-expanded', undefined]]);
  });

  test('a bad reference is a warning, and a protected one an error', () => {
    expect(summary(found('@file:gone.go @git:25 @file:.env\n', { name: 'CLAUDE.md' }))).toEqual([
      'warning reference/at-missing @file:gone.go',
      'warning reference/at-commit-count @git:25',
      'error security/at-protected-path @file:.env',
    ]);
  });

  test('examples and placeholders are quiet', () => {
    const text =
      'Never write `@file:.env`. Use @file:path/to/x, @git:N or @file:路径. <!-- @file:gone -->\n\n```\n@diff\n```\n';
    expect(found(text, { name: 'CLAUDE.md' })).toEqual([]);
  });
});
