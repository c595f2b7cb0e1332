import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';
import { codex } from './codex/index';
import { copilotCli } from './copilot/cli';
import { copilotVscode } from './copilot/vscode';
import { cursor } from './cursor/index';
import { agentsInConfig } from './declared/index';
import { firstAgents } from './first';
import { geminiCli } from './gemini-cli/index';
import { openClaw } from './openclaw/index';
import { openCode } from './opencode/index';

export const otherAgents: readonly Agent[] = [codex, geminiCli, openCode, copilotCli, copilotVscode, cursor, openClaw];

/** A declaration cannot take the id of a built-in agent. */
export function declaredAgents(workspace: Workspace): readonly Agent[] {
  const builtIn = [...firstAgents, ...otherAgents];
  return agentsInConfig(workspace).filter(({ id }) => builtIn.every((agent) => agent.id !== id));
}
