import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';
import { codex } from './codex/index';
import { copilotCli } from './copilot/cli';
import { copilotVscode } from './copilot/vscode';
import { cursor } from './cursor/index';
import { geminiCli } from './gemini-cli/index';
import { openCode } from './opencode/index';

export const otherAgents: readonly Agent[] = [codex, geminiCli, openCode, copilotCli, copilotVscode, cursor];

export function declaredAgents(_workspace: Workspace): readonly Agent[] {
  return [];
}
