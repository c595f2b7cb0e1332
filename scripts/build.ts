import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const entryPoints = Object.entries({
  cli: 'server/src/cli/main.ts',
  server: 'server/src/lsp/main.ts',
  extension: 'client/src/extension.ts',
})
  .filter(([, file]) => existsSync(file))
  .map(([out, file]) => ({ in: file, out }));

void build({
  entryPoints,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode'],
  logLevel: 'error',
});
