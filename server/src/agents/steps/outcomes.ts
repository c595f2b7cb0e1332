// An agent's steps each say what became of the files they met. These gather that into one result.
import { uniqueBy } from '../../common/collections';
import { lazy } from '../../common/memo';
import type { Fault, Listed, Listing, Load, Part, Skip } from '../agent';

export type Outcome = Part | Skip | Fault;
export type SkillOutcome = Listed | Skip | Fault;

export const isPart = (outcome: Outcome): outcome is Part => 'text' in outcome;
export const isListed = (outcome: SkillOutcome): outcome is Listed => 'name' in outcome;
const isSkip = (outcome: Outcome | SkillOutcome): outcome is Skip => 'reason' in outcome;
const isFault = (outcome: Outcome | SkillOutcome): outcome is Fault => 'span' in outcome;

/** A file that arrives by any route is not skipped, and one that is skipped twice keeps its first reason. */
function standing(skips: readonly Skip[], sent: readonly { readonly path: string }[]): Skip[] {
  const known = new Set(sent.map(({ path }) => path));
  return skips.filter(({ path }) => known.size < known.add(path).size);
}

function faultsIn(outcomes: readonly (Outcome | SkillOutcome)[]): Fault[] {
  return uniqueBy(outcomes.filter(isFault), ({ path, span }) => `${span.start} ${path}`);
}

/** `laterSkips` are not read until someone asks, so long lists that sessions share cost nothing here. */
export function loadOf(outcomes: readonly Outcome[], laterSkips: Load['skipLists'] = []): Load {
  const loaded = outcomes.filter(isPart);
  const skipLists = [outcomes.filter(isSkip), ...laterSkips];
  const skipped = lazy(() => standing(skipLists.flat(), loaded));
  return {
    loaded,
    faults: faultsIn(outcomes),
    skipLists,
    get skipped() {
      return skipped();
    },
  };
}

export function listingOf(outcomes: readonly SkillOutcome[]): Listing {
  const listed = outcomes.filter(isListed);
  return { listed, skipped: standing(outcomes.filter(isSkip), listed), faults: faultsIn(outcomes) };
}

export type Refusal = Omit<Skip, 'path'>;

/** Turns whatever would have been sent into a skip, if there is a refusal. */
export function withheld<Sent extends Part | Listed>(
  outcomes: readonly (Sent | Skip | Fault)[],
  refusal: Refusal | undefined,
): readonly (Sent | Skip | Fault)[] {
  if (!refusal) return outcomes;
  return outcomes.map((outcome) => ('when' in outcome ? { ...refusal, path: outcome.path } : outcome));
}
