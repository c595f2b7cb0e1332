import type { Agent } from './agent';
import { claudeCode } from './claude-code/index';

export const firstAgents: readonly Agent[] = [claudeCode];
