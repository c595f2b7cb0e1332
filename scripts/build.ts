import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { type BuildOptions, build } from 'esbuild';
import { configSchema } from '../server/src/workspace/config-schema';

const shared: BuildOptions = { outdir: 'dist', bundle: true, minify: true, logLevel: 'error' };
const forNode: BuildOptions = {
  ...shared,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode'],
};

mkdirSync('schemas', { recursive: true });
writeFileSync('schemas/context-layers.schema.json', `${JSON.stringify(toJsonSchema(configSchema), null, 2)}\n`);

void Promise.all([
  build({ ...forNode, entryPoints: { cli: 'server/src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({ ...forNode, entryPoints: { server: 'server/src/lsp/main.ts', extension: 'client/src/extension.ts' } }),
  existsSync('client/webview/main.ts') &&
    build({
      ...shared,
      entryPoints: { webview: 'client/webview/main.ts' },
      jsx: 'automatic',
      jsxImportSource: 'preact',
    }),
]);
