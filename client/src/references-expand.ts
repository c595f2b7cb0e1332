import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { ExpandProgress, ExpandRequest } from '../../server/src/lsp/protocol-references';
import type { Expansion } from '../../server/src/references/expand';
import type { Extension } from './extension';
import { confirmQuietly, tell, warnOf, withoutLinks } from './notifications';

const SCHEME = 'context-layers-expanded';
/** Quicker work shows no notification. */
const PATIENCE_MS = 400;
const MAX_WARNINGS_SHOWN = 3;

/** A CodeLens passes the prompt as a string and a menu as a URI. On a preview, its own prompt is meant. */
function promptOf(given: string | vscode.Uri | undefined): vscode.Uri | undefined {
  const uri =
    typeof given === 'string' ? vscode.Uri.parse(given) : (given ?? vscode.window.activeTextEditor?.document.uri);
  return uri?.scheme === SCHEME ? vscode.Uri.parse(uri.query) : uri;
}

/** `undefined` when the user cancels. */
async function expandWithProgress(extension: Extension, prompt: vscode.Uri): Promise<Expansion | undefined> {
  const cancellation = new vscode.CancellationTokenSource();
  const progressToken = randomUUID();
  let message = '';
  let shown: vscode.Progress<{ message: string }> | undefined;
  const listener = (await extension.client()).onProgress(ExpandProgress, progressToken, (waitingFor) => {
    message = withoutLinks(waitingFor.join(', '));
    shown?.report({ message });
  });
  const request = extension.request(ExpandRequest, { uri: prompt.toString(), progressToken }, cancellation.token);
  try {
    const quick = await Promise.race([request, sleep(PATIENCE_MS, undefined)]);
    const options = {
      location: vscode.ProgressLocation.Notification,
      title: vscode.l10n.t('Expanding'),
      cancellable: true,
    };
    return (
      quick ??
      (await vscode.window.withProgress(options, (progress, token) => {
        shown = progress;
        progress.report({ message });
        token.onCancellationRequested(() => cancellation.cancel());
        return request;
      }))
    );
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return undefined;
    throw error;
  } finally {
    listener.dispose();
    cancellation.dispose();
  }
}

function summarise({ warnings }: Expansion): string[] {
  const rest = warnings.length - MAX_WARNINGS_SHOWN;
  const more = rest > 0 ? [vscode.l10n.t('And {0} more.', rest)] : [];
  return [...warnings.slice(0, MAX_WARNINGS_SHOWN), ...more];
}

/** `undefined`, after telling the user why, where there is nothing to hand on. */
async function expand(extension: Extension, prompt: vscode.Uri | undefined): Promise<Expansion | undefined> {
  if (!prompt || !['file', 'untitled'].includes(prompt.scheme)) {
    tell(vscode.l10n.t('Open a prompt first, or run "New Prompt".'));
    return undefined;
  }
  const expansion = await expandWithProgress(extension, prompt);
  if (expansion?.status !== 'refused') return expansion;
  void vscode.window.showErrorMessage(withoutLinks(expansion.warnings.at(-1) ?? ''));
  return undefined;
}

async function copy(extension: Extension, prompt: vscode.Uri | undefined): Promise<void> {
  const expansion = await expand(extension, prompt);
  if (!expansion) return;
  await vscode.env.clipboard.writeText(expansion.text);
  const copied = vscode.l10n.t('Copied the expanded prompt, about {0} tokens.', expansion.tokens);
  if (expansion.status === 'ok') confirmQuietly(copied);
  else warnOf([copied, ...summarise(expansion)]);
}

/** A preview is a snapshot: following the typing would fetch web pages that the user did not ask for. */
export function registerExpanding(extension: Extension): void {
  const texts = new Map<string, string>();
  const changes = new vscode.EventEmitter<vscode.Uri>();
  const preview = async (prompt: vscode.Uri | undefined): Promise<void> => {
    const expansion = await expand(extension, prompt);
    if (!prompt || !expansion) return;
    const name = posix.basename(prompt.path).replace(/(?:\.prompt)?\.md$/i, '');
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${name}.expanded.md`, query: prompt.toString() });
    texts.set(uri.query, expansion.text);
    changes.fire(uri);
    const open = vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
    await vscode.window.showTextDocument(uri, {
      viewColumn: open?.viewColumn ?? vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
    if (expansion.status === 'warning') warnOf(summarise(expansion));
  };
  extension.command('previewExpandedPrompt', (given?: string | vscode.Uri) => preview(promptOf(given)));
  extension.command('copyExpandedPrompt', (given?: string | vscode.Uri) => copy(extension, promptOf(given)));
  extension.subscriptions.push(
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: ({ query }) => texts.get(query),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === SCHEME && texts.delete(uri.query)),
  );
}
