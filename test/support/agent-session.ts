import { agentsOf } from '../../server/src/agents/index';
import type { Span } from '../../server/src/common/span';
import { app, type FileSpec, inMemory } from './tree';

export type SessionOptions = Parameters<typeof inMemory>[1] & {
  cwd?: string;
  touch?: string[];
  env?: Record<string, string>;
  contextWindow?: number;
  profile?: string;
  /** Files by absolute path, such as managed policy. */
  outside?: Record<string, string>;
};

/** Starts one agent in a project (see `app`). Paths in and out are as the user reads them. */
export function sessionOf(id: string, files: Record<string, FileSpec>, options: SessionOptions = {}) {
  const place = inMemory({ ...app(files), env: options.env }, options);
  const { workspace } = place;
  for (const [path, text] of Object.entries(options.outside ?? {})) place.files.write(path, Buffer.from(text));
  const at = (name: string) => workspace.resolve(workspace.root, name);
  const agent = agentsOf(workspace).find((candidate) => candidate.id === id)!;
  const { cwd = '.', touch = [], contextWindow, profile } = options;
  const start = { cwd: at(cwd), touched: touch.map(at), contextWindow, profile };
  const load = agent.load(workspace, start);
  const listing = agent.list(workspace, start);
  const skips = [...load.skipped, ...listing.skipped];
  const label = (path: string) => workspace.label(path);
  return {
    workspace,
    agent,
    at,
    load,
    listing,
    faults: [...load.faults, ...listing.faults],
    loaded: load.loaded.map(({ path }) => label(path)),
    listed: listing.listed.map(({ name }) => name),
    skipped: Object.fromEntries(
      skips.map(({ path, reason, by }) => [label(path), by ? `${reason} by ${label(by)}` : reason]),
    ),
    homeFiles: () => Object.fromEntries(agent.homeFiles(workspace).map(({ path, kind }) => [label(path), kind])),
    skip: (name: string) => skips.find(({ path }) => path === at(name))!,
    textAt: (name: string, { start: from, end }: Span) => workspace.read(at(name))!.text.slice(from, end),
  };
}
