import * as vscode from 'vscode';
import { SummaryRequest } from '../../server/src/lsp/protocol';
import type { AgentView } from '../../server/src/views/types';
import { currentPlace } from './documents';
import type { Extension } from './extension';

type AgentItem = vscode.QuickPickItem & { readonly agent?: AgentView };

/** The agents of all open projects, those in use first, and the one that the views now show. */
export async function knownAgents(extension: Extension): Promise<{ agents: AgentView[]; current: string }> {
  const { agent: current } = await extension.request(SummaryRequest, { root: currentPlace() });
  const all = (await extension.server.projects()).flatMap(({ agents }) => agents);
  const ranked = all.toSorted((a, b) => Number(b.isActive) - Number(a.isActive));
  return { agents: ranked.filter((agent) => ranked.find(({ id }) => id === agent.id) === agent), current };
}

export async function pickAgent(
  agents: readonly AgentView[],
  placeHolder: string,
  current?: string,
): Promise<AgentView | undefined> {
  const group = (label: string, isActive: boolean): AgentItem[] => [
    { label, kind: vscode.QuickPickItemKind.Separator },
    ...agents
      .filter((agent) => agent.isActive === isActive)
      .map((agent) => ({
        agent,
        label: agent.name,
        description: agent.basis,
        iconPath: new vscode.ThemeIcon(agent.id === current ? 'check' : 'blank'),
      })),
  ];
  const items = [...group(vscode.l10n.t('In use here'), true), ...group(vscode.l10n.t('Other agents'), false)];
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.agent;
}

export function registerAgentChoice(extension: Extension): void {
  // A key binding can name the agent. A menu passes whatever is selected.
  extension.command('chooseAgent', async (given?: unknown) => {
    const { agents, current } = await knownAgents(extension);
    const agent =
      agents.find(({ id }) => id === given) ??
      (await pickAgent(agents, vscode.l10n.t('Whose context should the views show?'), current));
    if (agent) await extension.server.chooseAgent(agent.id);
  });
}
