import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';
import { codex } from './codex/index';
import { openCode } from './opencode/index';

export const otherAgents: readonly Agent[] = [codex, openCode];

export function declaredAgents(_workspace: Workspace): readonly Agent[] {
  return [];
}
