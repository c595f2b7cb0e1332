import * as vscode from 'vscode';
import type { SecurityEvent } from '../../server/src/lsp/protocol';
import type { Extension } from './extension';
import type { SecurityReport } from './language-server';

const TOLD_KEY = 'rootsToldOfThreats';

function record(log: vscode.LogOutputChannel, event: SecurityEvent): void {
  const { path, line, rule, severity, message, isSuppressed } = event;
  const note = isSuppressed ? ` ${vscode.l10n.t('(suppressed by the project)')}` : '';
  // A line break in a file's name must not forge an entry.
  const entry = `${path}:${line} ${rule}${note}: ${message}`.replace(/\p{Cc}/gu, ' ');
  log[severity === 'error' ? 'error' : severity === 'warning' ? 'warn' : 'info'](entry);
}

/** Speaks once for each project. It names no file, because a notification would turn links in a name into commands. */
async function tellOnce({ context }: Extension, { root, isFirstScan, events }: SecurityReport): Promise<void> {
  const errors = events.filter(
    ({ severity, isSuppressed }) => severity === 'error' && !(isSuppressed && vscode.workspace.isTrusted),
  );
  const [first] = errors;
  const told = context.workspaceState.get<string[]>(TOLD_KEY, []);
  if (!isFirstScan || !first || told.includes(root)) return;
  await context.workspaceState.update(TOLD_KEY, [...told, root]);
  const message =
    errors.length === 1
      ? vscode.l10n.t('A context file here has a security error. Read it before you start an agent.')
      : vscode.l10n.t(
          'Context files here have {0} security errors. Read them before you start an agent.',
          errors.length,
        );
  const [showFile, showLog] = [vscode.l10n.t('Show File'), vscode.l10n.t('Show Log')];
  const choice = await vscode.window.showWarningMessage(message, showFile, showLog);
  const selection = new vscode.Range(first.line - 1, 0, first.line - 1, 0);
  if (choice === showFile) await vscode.window.showTextDocument(vscode.Uri.file(first.path), { selection });
  if (choice === showLog) await vscode.commands.executeCommand('contextLayers.showSecurityLog');
}

export function registerSecurityLog(extension: Extension): void {
  const { server, subscriptions } = extension;
  let channel: vscode.LogOutputChannel | undefined;
  const log = (): vscode.LogOutputChannel => {
    channel ??= vscode.window.createOutputChannel(vscode.l10n.t('Context Layers Security'), { log: true });
    return channel;
  };
  extension.command('showSecurityLog', () => log().show());
  subscriptions.push(
    { dispose: () => channel?.dispose() },
    server.onSecurity((report) => {
      for (const event of report.events) record(log(), event);
      tellOnce(extension, report).catch(server.logError);
    }),
  );
}
