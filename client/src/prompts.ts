// The merged prompt as a read-only document, on the clipboard, and beside another agent's.
import * as vscode from 'vscode';
import { type ProjectSelection, PromptRequest, SummaryRequest } from '../../server/src/lsp/protocol';
import { knownAgents, pickAgent } from './agent-choice';
import { currentPlace } from './documents';
import type { Extension } from './extension';
import { confirmQuietly } from './notifications';
import { followProject } from './refresher';

const SCHEME = 'context-layers-prompt';

async function promptUri(extension: Extension, selection: ProjectSelection): Promise<vscode.Uri> {
  const { agent, agentName } = await extension.request(SummaryRequest, selection);
  const path = `/${vscode.l10n.t('{0} prompt', agentName)}.md`;
  return vscode.Uri.from({ scheme: SCHEME, path, query: JSON.stringify({ ...selection, agent }) });
}

export async function openPrompt(extension: Extension, selection: ProjectSelection): Promise<void> {
  await vscode.window.showTextDocument(await promptUri(extension, selection));
}

export async function copyPrompt(extension: Extension, selection: ProjectSelection): Promise<void> {
  await vscode.env.clipboard.writeText(await extension.request(PromptRequest, selection));
  confirmQuietly(vscode.l10n.t('Copied the prompt'));
}

export async function comparePrompts(extension: Extension, selection: ProjectSelection): Promise<void> {
  const { agents, current } = await knownAgents(extension);
  const left = agents.find(({ id }) => id === (selection.agent ?? current));
  const others = agents.filter((agent) => agent !== left);
  const right = left && (await pickAgent(others, vscode.l10n.t('Compare the prompt of {0} with…', left.name)));
  if (!left || !right) return;
  const uris = await Promise.all([left, right].map(({ id }) => promptUri(extension, { ...selection, agent: id })));
  await vscode.commands.executeCommand('vscode.diff', ...uris, `${left.name} ↔ ${right.name}`);
}

export function registerPrompts(extension: Extension): void {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  extension.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: ({ query }, token) => extension.request(PromptRequest, JSON.parse(query), token),
    }),
  );
  followProject(extension, async () => {
    for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) changed.fire(uri);
  });
  for (const [name, run] of Object.entries({ openPrompt, copyPrompt, comparePrompts })) {
    extension.command(name, () => run(extension, { root: currentPlace() }));
  }
}
