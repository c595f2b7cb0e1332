import * as vscode from 'vscode';
import type { LanguageClient, RequestParam, RequestType } from 'vscode-languageclient/node';
import { LanguageServer } from './language-server';
import { registerReferences } from './references';
import { registerUpkeep } from './upkeep';

/** What every feature of the client is given. */
export interface Extension {
  readonly context: vscode.ExtensionContext;
  readonly subscriptions: vscode.Disposable[];
  /** Starts the server if it is not running. */
  client(): Promise<LanguageClient>;
  /** Starts the server if it is not running. */
  request<P, R>(type: RequestType<P, R, void>, params: RequestParam<P>, token?: vscode.CancellationToken): Promise<R>;
  /** Registers `contextLayers.<name>`. */
  command<Args extends unknown[]>(name: string, run: (...args: Args) => unknown): void;
  /** The id of the agent that the user picked, if they picked one. */
  chosenAgent(): string | undefined;
}

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { subscriptions } = context;
  const languageServer = new LanguageServer(context);
  server = languageServer;
  const extension: Extension = {
    context,
    subscriptions,
    client: () => languageServer.client(),
    request: async (type, params, token) => (await languageServer.client()).sendRequest(type, params, token),
    command: (name, run) => subscriptions.push(vscode.commands.registerCommand(`contextLayers.${name}`, run)),
    chosenAgent: () => context.workspaceState.get('agent'),
  };
  registerReferences(extension);
  registerUpkeep(extension);
  void languageServer.client();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
