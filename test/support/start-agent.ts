import { applyEdits } from '../../server/src/workspace/changes';
import { type SessionOptions, sessionOf } from './agent-session';
import type { FileSpec } from './tree';

export const skill = (name: string, more = '') =>
  `---\nname: ${name}\ndescription: Use for tests.\n${more}---\nSteps.\n`;

/** Starts an agent in a project (see `app`), and gives its results in the short forms that tables of cases use. */
export function startAgent(id: string, files: Record<string, FileSpec>, options: SessionOptions = {}) {
  const { workspace, agent, at, load, listing } = sessionOf(id, files, options);
  const textOf = (path: string) => workspace.read(path)!.text;
  const slice = (path: string, span: { start: number; end: number }) => textOf(path).slice(span.start, span.end);
  return {
    agent,
    workspace,
    load,
    listing,
    loaded: load.loaded.map(({ path, when }) => (when === 'touch' ? '+' : '') + workspace.label(path)),
    skipped: Object.fromEntries(
      [...load.skipped, ...listing.skipped].map(({ path, reason }) => [workspace.label(path), reason]),
    ),
    skills: listing.listed.map(({ name }) => name),
    lost: load.loaded.flatMap(({ path, losses }) => losses.map(({ span }) => slice(path, span))),
    faults: load.faults.map(({ path, span }) => slice(path, span)),
    fixed: load.faults.map(({ path, fix }) => fix && applyEdits(textOf(path), fix.edits)),
    imports: (path: string) =>
      agent.importsOf!(workspace, at(path), at(options.cwd ?? '.')).map(
        ({ span, failure }) => `${slice(at(path), span)} ${failure?.kind ?? 'loads'}`,
      ),
  };
}
