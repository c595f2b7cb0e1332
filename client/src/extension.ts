import * as vscode from 'vscode';
import type { LanguageClient, RequestParam, RequestType } from 'vscode-languageclient/node';
import { registerAgentChoice } from './agent-choice';
import { registerDocs } from './docs';
import { registerFirstNeed } from './first-need';
import { LanguageServer } from './language-server';
import { registerLayersTree } from './layers-tree';
import { registerLostLines } from './lost-lines';
import { registerPanel } from './panel';
import { registerPrompts } from './prompts';
import { registerReferences } from './references';
import { registerSecurityLog } from './security-log';
import { registerStatusBar } from './status-bar';
import { registerUpkeep } from './upkeep';
import { registerWhy } from './why';

/** What every feature of the client is given. */
export interface Extension {
  readonly context: vscode.ExtensionContext;
  readonly subscriptions: vscode.Disposable[];
  readonly server: LanguageServer;
  /** Starts the server if it is not running. */
  client(): Promise<LanguageClient>;
  /** Starts the server if it is not running. */
  request<P, R>(type: RequestType<P, R, void>, params: RequestParam<P>, token?: vscode.CancellationToken): Promise<R>;
  /** Registers `contextLayers.<name>`. */
  command<Args extends unknown[]>(name: string, run: (...args: Args) => unknown): void;
}

const FEATURES: readonly ((extension: Extension) => void)[] = [
  registerAgentChoice,
  registerDocs,
  registerLayersTree,
  registerLostLines,
  registerPanel,
  registerPrompts,
  registerReferences,
  registerSecurityLog,
  registerStatusBar,
  registerUpkeep,
  registerWhy,
  registerFirstNeed,
];

let running: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const { subscriptions } = context;
  const server = new LanguageServer(context);
  const extension: Extension = {
    context,
    subscriptions,
    server,
    client: () => server.client(),
    request: async (type, params, token) => (await server.client()).sendRequest(type, params, token),
    command: (name, run) => subscriptions.push(vscode.commands.registerCommand(`contextLayers.${name}`, run)),
  };
  running = server;
  extension.command('restartServer', () => server.restart());
  // Trust is told to the server once, when it starts.
  subscriptions.push(vscode.workspace.onDidGrantWorkspaceTrust(() => server.isStarted && server.restart()));
  for (const register of FEATURES) register(extension);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
