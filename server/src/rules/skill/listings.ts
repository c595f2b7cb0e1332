import type { Agent, Fault, Listed, Listing, Skip } from '../../agents/agent';
import { groupBy } from '../../common/collections';
import { memoize } from '../../common/memo';
import { parentOf } from '../../common/paths';
import type { RuleContext } from '../rule';

export type ByAgent<Item> = Item & { readonly agent: Agent };

/** What the active agents make of one skill, command or subagent. */
export interface Verdicts {
  readonly listed: readonly ByAgent<Listed>[];
  readonly skipped: readonly ByAgent<Skip>[];
  readonly faults: readonly ByAgent<Fault>[];
}

const byPath = memoize((items: readonly { readonly path: string }[]) => groupBy(items, ({ path }) => path));

/** Each active agent's listing, for a session started in the folder that the file belongs to. */
export function listingsFor({ project, file }: RuleContext): ByAgent<Listing>[] {
  const isInAgentFolder = !file.isOutside && !file.isSample && file.folder !== parentOf(file.path);
  const start = project.startIn(isInAgentFolder ? file.folder : undefined);
  return project.activeAgents().map(({ agent }) => ({ ...project.list(agent, start), agent }));
}

export const verdictsOn = memoize((context: RuleContext): Verdicts => {
  const listings = listingsFor(context);
  const paths = context.project.aliasesOf(context.file).map(({ path }) => path);
  const about = <Item extends { readonly path: string }>(
    pick: (listing: Listing) => readonly Item[],
  ): ByAgent<Item>[] =>
    listings.flatMap((listing) =>
      paths
        .flatMap((path) => (byPath(pick(listing)).get(path) ?? []) as Item[])
        .map((item) => ({ ...item, agent: listing.agent })),
    );
  return {
    listed: about(({ listed }) => listed),
    skipped: about(({ skipped }) => skipped),
    faults: about(({ faults }) => faults),
  };
});
