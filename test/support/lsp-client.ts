import { pathToFileURL } from 'node:url';
import { createMessageConnection, type MessageReader, type MessageWriter } from 'vscode-languageserver/node';
import type { Diagnostic, InitializeParams, Position } from 'vscode-languageserver-protocol';

export const uriOf = (path: string) => pathToFileURL(path).href;

const CAPABILITIES = {
  workspace: {
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} },
  },
};

/** A small editor: it opens documents, types, and keeps what the server publishes. */
export async function connect(
  reader: MessageReader,
  writer: MessageWriter,
  folders: string[],
  params: Partial<InitializeParams> = {},
) {
  const connection = createMessageConnection(reader, writer);
  const diagnostics = new Map<string, Diagnostic[]>();
  const versions = new Map<string, number>();
  const notifications: { method: string; params: Record<string, unknown> }[] = [];
  const waiting = new Set<(method: string, params: Record<string, unknown>) => void>();
  connection.onRequest(() => null);
  connection.onNotification((method, received) => {
    const sent = received as Record<string, never>;
    if (method === 'textDocument/publishDiagnostics')
      diagnostics.set(decodeURIComponent(new URL(sent.uri!).pathname), sent.diagnostics!);
    else if (method !== 'contextLayers/changed') notifications.push({ method, params: sent });
    for (const waiter of waiting) waiter(method, sent);
  });
  connection.listen();

  const next = (wanted: string, accepts: (params: Record<string, unknown>) => unknown) =>
    new Promise<void>((resolve) => {
      const waiter = (method: string, received: Record<string, unknown>) => {
        if (method !== wanted || !accepts(received)) return;
        waiting.delete(waiter);
        resolve();
      };
      waiting.add(waiter);
    });
  const settled = () => next('contextLayers/changed', ({ isSettled }) => isSettled);
  const sendAndAwaitCheck = async (method: string, path: string, version: number, sent: object) => {
    versions.set(path, version);
    const checked = next(
      'textDocument/publishDiagnostics',
      (published) => published.uri === uriOf(path) && published.version === version,
    );
    await connection.sendNotification(method, sent);
    await checked;
    return diagnostics.get(path)!;
  };

  const workspaceFolders = folders.map((folder) => ({ uri: uriOf(folder), name: folder }));
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders,
    capabilities: CAPABILITIES,
    ...params,
  });
  const firstScan = folders.length > 0 ? settled() : undefined;
  await connection.sendNotification('initialized', {});

  return {
    connection,
    diagnostics,
    notifications,
    firstScan,
    settled,
    // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever the server answers
    request: (method: string, sent?: object): Promise<any> =>
      sent ? connection.sendRequest(method, sent) : connection.sendRequest(method),
    open: (path: string, text: string, languageId = 'markdown') =>
      sendAndAwaitCheck('textDocument/didOpen', path, 1, {
        textDocument: { uri: uriOf(path), languageId, version: 1, text },
      }),
    /** Replaces the whole text, or with `start` and `end` a part of it. */
    edit(path: string, text: string, start?: Position, end = start) {
      const version = versions.get(path)! + 1;
      const contentChanges = [start ? { range: { start, end }, text } : { text }];
      return sendAndAwaitCheck('textDocument/didChange', path, version, {
        textDocument: { uri: uriOf(path), version },
        contentChanges,
      });
    },
    close: (path: string) =>
      connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } }),
    /** Reports files as created (1), changed (2) or deleted (3), and waits until the findings have followed. */
    async changedOnDisk(changes: [string, 1 | 2 | 3][]) {
      const done = settled();
      await connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: changes.map(([path, type]) => ({ uri: uriOf(path), type })),
      });
      await done;
    },
  };
}
