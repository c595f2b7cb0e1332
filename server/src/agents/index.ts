import { perLayout } from '../workspace/caches';
import type { Agent } from './agent';
import { firstAgents } from './first';
import { declaredAgents, otherAgents } from './others';

export const BUILT_IN_AGENTS: readonly Agent[] = [...firstAgents, ...otherAgents];

/** The built-in agents, then those that the configuration declares. */
export const agentsOf = perLayout((workspace): readonly Agent[] => [...BUILT_IN_AGENTS, ...declaredAgents(workspace)]);
