import { expect } from 'vitest';
import { documentOf } from '../../server/src/document/document';
import { projectOf } from '../../server/src/layers/project';
import { checkProject, RULE_FAILED } from '../../server/src/rules/check';
import { app, type FileSpec, inMemory } from './tree';

type Files = Record<string, FileSpec>;
type Options = Parameters<typeof inMemory>[1] & { agents?: string[]; only?: string };

export function findingsIn(
  workspace: ReturnType<typeof inMemory>['workspace'],
  { agents = [], only = '' }: Options = {},
) {
  const findings = checkProject(projectOf(workspace, ...agents)).filter(({ suppressedBy }) => !suppressedBy);
  expect(findings.filter(({ rule }) => rule === RULE_FAILED).map(({ message }) => message.en)).toEqual([]);
  return findings
    .filter(({ rule }) => rule.startsWith(only))
    .map((finding) => {
      const source = workspace.read(finding.path);
      const position = source ? documentOf(source).lines().positionAt(finding.span.start) : { line: 0, character: 0 };
      const text = source?.text.slice(finding.span.start, finding.span.end) ?? '';
      return {
        ...finding,
        file: workspace.label(finding.path),
        line: position.line + 1,
        column: position.character + 1,
        text,
      };
    });
}

/** Checks a project (see `app`) for the rules whose id starts with `only`, and that CRLF moves none of the findings. */
export function check(files: Files, options: Options = {}) {
  const findings = findingsIn(inMemory(app(files), options).workspace, options);
  const withCrlf = Object.entries(files).map(([name, spec]) => [
    name,
    typeof spec === 'string' && /\.mdc?$/.test(name) ? spec.replace(/\r?\n/g, '\r\n') : spec,
  ]);
  const again = findingsIn(inMemory(app(Object.fromEntries(withCrlf)), options).workspace, options);
  // An agent that counts bytes really does cut a CRLF file elsewhere.
  const places = (all: typeof findings) =>
    all
      .filter(({ rule }) => !rule.startsWith('size/'))
      .map(({ file, line, column, rule }) => `${file}:${line}:${column} ${rule}`);
  expect(places(again)).toEqual(places(findings));
  return findings;
}

export const severitiesIn = (files: Files, only: string) => check(files, { only }).map(({ severity }) => severity);

/** The contradictions between a global file and a project's. */
export const between = (upper: string, lower: string) =>
  check({ '~/.claude/CLAUDE.md': upper, 'CLAUDE.md': lower }, { only: 'conflict/contradiction' });
