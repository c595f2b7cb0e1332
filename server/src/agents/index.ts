import { perLayout } from '../workspace/caches';
import type { Agent } from './agent';
import { claudeCode } from './claude-code/index';
import { codex } from './codex/index';
import { copilotCli } from './copilot/cli';
import { copilotVscode } from './copilot/vscode';
import { cursor } from './cursor/index';
import { withDeclaredAgents } from './declared/index';
import { geminiCli } from './gemini-cli/index';
import { hermes } from './hermes/index';
import { openClaw } from './openclaw/index';
import { openCode } from './opencode/index';

export const BUILT_IN_AGENTS: readonly Agent[] = [
  claudeCode,
  hermes,
  codex,
  geminiCli,
  openCode,
  copilotCli,
  copilotVscode,
  cursor,
  openClaw,
];

/** The built-in agents, then those that the configuration declares. */
export const agentsOf = perLayout((workspace): readonly Agent[] => withDeclaredAgents(workspace, BUILT_IN_AGENTS));
