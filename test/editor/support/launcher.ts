#!/usr/bin/env -S node --import tsx
// Stands in for the desktop executable that @vscode/test-electron starts, and runs its suite in code-server.
import { parseArgs } from 'node:util';
import { startCodeServer } from './code-server';
import { PATIENCE_MS } from './suite';

async function main() {
  const { values, positionals } = parseArgs({ strict: false, allowPositionals: true });
  const { cli, args, env } = JSON.parse(process.env.EDITOR_TEST_SERVER!);
  const { page, visit, close } = await startCodeServer(cli, [...args, '--disable-workspace-trust'], env);
  try {
    let finish!: (code: number) => void;
    const exitCode = new Promise<number>((resolve) => {
      finish = resolve;
      setTimeout(resolve, 10 * PATIENCE_MS, 2).unref();
    });
    // The workbench calls these two when it runs a suite.
    await page.exposeFunction('codeAutomationExit', finish);
    await page.exposeFunction('codeAutomationLog', (_level: string, parts: unknown[]) => {
      if (process.env.EDITOR_TEST_LOG) console.log(...parts);
    });
    const { extensionDevelopmentPath, extensionTestsPath } = values as Record<string, string>;
    await visit({ folder: positionals[0]! }, { extensionDevelopmentPath, extensionTestsPath });
    process.exitCode = await exitCode;
  } finally {
    await close();
  }
}

void main();
