import { agentsOf } from '../../server/src/agents/index';
import { applyEdits } from '../../server/src/workspace/changes';
import { app, type FileSpec, inMemory } from './tree';

type Options = Parameters<typeof inMemory>[1] & {
  cwd?: string;
  touch?: string[];
  env?: Record<string, string>;
  profile?: string;
  /** Files by absolute path, for places outside the home folder. */
  machine?: Record<string, string>;
};

export const skill = (name: string, more = '') =>
  `---\nname: ${name}\ndescription: Use for tests.\n${more}---\nSteps.\n`;

/** Starts an agent in a project (see `app`), and gives its results with short paths. */
export function startAgent(id: string, files: Record<string, FileSpec>, options: Options = {}) {
  const place = inMemory({ ...app(files), env: options.env }, options);
  const { workspace } = place;
  for (const [path, text] of Object.entries(options.machine ?? {})) place.files.write(path, Buffer.from(text));
  const at = (path: string) => workspace.resolve(workspace.root, path);
  const agent = agentsOf(workspace).find((each) => each.id === id)!;
  const start = { cwd: at(options.cwd ?? '.'), touched: (options.touch ?? []).map(at), profile: options.profile };
  const load = agent.load(workspace, start);
  const listing = agent.list(workspace, start);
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
      agent.importsOf!(workspace, at(path), start.cwd).map(
        ({ span, failure }) => `${slice(at(path), span)} ${failure?.kind ?? 'loads'}`,
      ),
  };
}
