import { expect } from 'vitest';
import { cli, editorOn } from '../support/in-process';
import { AGENTS, BYSTANDER, commandsOn } from './inputs';

type Project = Parameters<typeof cli>[0];

async function answersOfServer({ workspace, cwd }: Project, file: string): Promise<string> {
  const editor = await editorOn(workspace.host, [cwd]);
  expect(editor.diagnostics.get(`${cwd}/${BYSTANDER.file}`)?.map(({ code }) => code)).toContain(BYSTANDER.rule);
  const answers = [
    [...editor.diagnostics],
    await editor.request('contextLayers/tree', {}),
    await editor.request('contextLayers/effectiveContext', {}),
    await editor.request('contextLayers/why', { path: `${cwd}/${file}`, line: 1 }),
  ];
  return JSON.stringify(answers);
}

/** Asserts that no rule fails and that the bystander keeps its finding. */
export async function surviveCheck(project: Project) {
  const check = await cli(project, 'check', '--agent', AGENTS.join(','), '--format', 'json');
  expect(check.error).toBe('');
  const findings: { path: string; rule: string; message: string }[] = check.json().findings;
  const findingsOn = (name: string) => findings.filter(({ path }) => path === `${project.cwd}/${name}`);
  const rulesOn = (name: string) => findingsOn(name).map(({ rule }) => rule);
  expect(findings.filter(({ rule }) => rule === 'file/rule-failed')).toEqual([]);
  expect(rulesOn(BYSTANDER.file)).toContain(BYSTANDER.rule);
  return { findingsOn, rulesOn };
}

/** The same for every command and the server. */
export async function survive(project: Project, file = 'CLAUDE.md') {
  const { findingsOn, rulesOn } = await surviveCheck(project);
  let printed = '';
  for (const command of commandsOn(file)) {
    const { out, error } = await cli(project, ...command);
    expect(error).not.toMatch(/^ +at /m);
    printed += out + error;
  }
  const prompt = await cli(project, 'show', '--format', 'prompt');
  return { findingsOn, rulesOn, printed, output: printed + prompt.out + (await answersOfServer(project, file)) };
}
