import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';

export const otherAgents: readonly Agent[] = [];

export function declaredAgents(_workspace: Workspace): readonly Agent[] {
  return [];
}
