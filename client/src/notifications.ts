import * as vscode from 'vscode';

const STATUS_MS = 4_000;

/** A notification turns `[text](command:…)` into a link, and ours quote the user's files and their names. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** For what went as asked, and needs no answer. */
export function confirmQuietly(message: string): void {
  vscode.window.setStatusBarMessage(message, STATUS_MS);
}

export function tell(message: string): void {
  void vscode.window.showInformationMessage(withoutLinks(message));
}

export function warnOf(problems: readonly string[]): void {
  if (problems.length > 0) void vscode.window.showWarningMessage(withoutLinks(problems.join(' ')));
}
