import * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

const MARKDOWN_LANGUAGES = ['markdown', 'skill', 'instructions', 'chatagent', 'prompt'];

/** The connection to the server, which starts when it is first needed. */
export class LanguageServer {
  private started?: Promise<LanguageClient>;

  constructor(private readonly context: vscode.ExtensionContext) {}

  client(): Promise<LanguageClient> {
    this.started ??= this.start();
    return this.started;
  }

  async stop(): Promise<void> {
    await (await this.started)?.stop();
  }

  private async start(): Promise<LanguageClient> {
    const client = new LanguageClient(
      'contextLayers',
      'Context Layers',
      { module: this.context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
      {
        documentSelector: ['file', 'untitled'].flatMap((scheme) =>
          MARKDOWN_LANGUAGES.map((language) => ({ scheme, language })),
        ),
        initializationOptions: () => ({ isTrusted: vscode.workspace.isTrusted }),
      },
    );
    await client.start();
    return client;
  }
}
