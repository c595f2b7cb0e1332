import {
  CodeActionKind,
  type Connection,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Host } from '../workspace/host';
import { codeActionsFeature, FIX_ALL_KIND } from './code-actions';
import { spanOf } from './convert';
import type { Feature } from './feature';
import { frontMatterFeature } from './front-matter';
import type { InitializationOptions } from './protocol';
import { referencesFeature } from './references';
import { renameFeature } from './rename';
import { Server } from './server';
import { synchronise } from './synchronise';
import { upkeepFeature } from './upkeep';
import { viewsFeature } from './views';

const FEATURES: readonly Feature[] = [
  referencesFeature,
  frontMatterFeature,
  codeActionsFeature,
  upkeepFeature,
  renameFeature,
  viewsFeature,
];

function capabilities(): ServerCapabilities {
  const own: ServerCapabilities = Object.assign({}, ...FEATURES.map((feature) => feature.capabilities));
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    hoverProvider: true,
    codeLensProvider: {},
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract, FIX_ALL_KIND] },
    ...own,
    workspace: { workspaceFolders: { supported: true, changeNotifications: true }, ...own.workspace },
  };
}

function routeSharedRequests(server: Server): void {
  const { connection } = server;
  connection.onCompletion(({ textDocument, position }) => {
    const located = server.locate(textDocument.uri);
    const offset = located.document.lines().offsetAt(position);
    return FEATURES.map((feature) => feature.completion?.(server, located, offset)).find(Boolean);
  });
  connection.onHover(async ({ textDocument, position }) => {
    const located = server.locate(textDocument.uri);
    const offset = located.document.lines().offsetAt(position);
    return (await Promise.all(FEATURES.map((feature) => feature.hover?.(server, located, offset)))).find(Boolean);
  });
  connection.onCodeLens(async ({ textDocument }) => {
    const located = server.locate(textDocument.uri);
    return (await Promise.all(FEATURES.map((feature) => feature.codeLenses?.(server, located) ?? []))).flat();
  });
  connection.onCodeAction(({ textDocument, range, context }) => {
    const located = server.locate(textDocument.uri);
    const actions = FEATURES.flatMap(
      (feature) => feature.codeActions?.(server, located, spanOf(located.document, range)) ?? [],
    );
    return actions.filter(
      ({ kind = '' }) => context.only?.some((wanted) => kind.startsWith(wanted)) ?? kind !== FIX_ALL_KIND,
    );
  });
}

export function serve(connection: Connection, hostFor: (trust: { trusted: boolean }) => Host): void {
  const documents = new TextDocuments(TextDocument);
  connection.onInitialize((params) => {
    const options: InitializationOptions = params.initializationOptions ?? {};
    const server = new Server(connection, documents, hostFor({ trusted: options.isTrusted ?? true }), params);
    routeSharedRequests(server);
    for (const feature of FEATURES) feature.register?.(server);
    connection.onInitialized(() => synchronise(server));
    return { capabilities: capabilities(), serverInfo: { name: 'context-layers' } };
  });
  documents.listen(connection);
  connection.listen();
}
