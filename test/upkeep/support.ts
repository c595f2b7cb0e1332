import { expect } from 'vitest';
import { projectOf } from '../../server/src/layers/project';
import { applyChanges } from '../../server/src/workspace/apply';
import { findingsIn } from '../support/findings';
import { cli as runCli } from '../support/in-process';
import { app, inMemory } from '../support/tree';

/** A project in memory, with short ways to read it, check it and change it. */
export function openProject(tree, options = {}) {
  const { workspace, files, cwd, home } = inMemory({ ...app(tree), env: options.env }, options);
  const at = (name) => (name.startsWith('~/') ? home + name.slice(1) : `${cwd}/${name}`);
  const project = () => projectOf(workspace, ...(options.agents ?? []));
  const apply = (changes) => {
    const { written, failure } = applyChanges(workspace, changes);
    expect(failure?.en).toBeUndefined();
    return written.map((path) => workspace.label(path));
  };
  return {
    workspace,
    files,
    at,
    project,
    apply,
    text: (name) => (files.status(at(name)) ? files.readBytes(at(name)).toString() : undefined),
    findings: (only = '') => findingsIn(workspace, { ...options, only }),
    context(name) {
      const file = project().fileAt(at(name))!;
      return { project: project(), file, document: project().documentOf(file) };
    },
  };
}

/** Runs the command line on a project from `openProject`, which then sees what was written. */
export async function cli({ workspace }, ...args) {
  const { code, out, error } = await runCli({ workspace, cwd: workspace.root }, ...args);
  workspace.refresh([workspace.home]);
  return { code, out, error };
}
