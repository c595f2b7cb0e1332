import type { Agent } from './agent';
import { claudeCode } from './claude-code/index';
import { hermes } from './hermes/index';

export const firstAgents: readonly Agent[] = [claudeCode, hermes];
