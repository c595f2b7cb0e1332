import type { Agent } from './agent';

export const firstAgents: readonly Agent[] = [];
