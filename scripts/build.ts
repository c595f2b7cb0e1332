import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { type BuildOptions, build } from 'esbuild';
import { configSchema } from '../server/src/workspace/config-schema';
import { unpackDemo } from './demo-folder';
import { quickStart } from './quick-start';
import { tables } from './tables';

const shared: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  minify: !process.argv.includes('--readable'),
  logLevel: 'error',
};

const forNode: BuildOptions = {
  ...shared,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode'],
  plugins: [quickStart, tables],
  // The `yaml` package's build for Node looks up a debugging variable for each token, and cannot be trimmed.
  alias: { 'js-yaml': './scripts/no-js-yaml.ts', yaml: './node_modules/yaml/browser/index.js' },
  // A compiled script has no module loader, so `import()` becomes `require`.
  supported: { 'dynamic-import': false },
};

/** Checks the demo once, and keeps the code that V8 compiled on the way. See cli/launcher.ts. */
function precompileCli(): void {
  const { home, project } = unpackDemo();
  const warmUp = 'process.on("exit", require(process.argv[1]).saveCompiledCode)';
  // esbuild leaves Chinese in regular expressions as it is, and a single such character doubles the source in memory.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync('dist/cli-bundle.js', readFileSync('dist/cli-bundle.js', 'utf8').replace(/[\x80-\uffff]/g, escaped));
  writeFileSync('dist/cli-bundle.cache', '');
  const options = {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
    encoding: 'utf8',
  } as const;
  const { stderr } = spawnSync(process.execPath, ['-e', warmUp, resolve('dist/cli.js'), 'check', '--global'], options);
  rmSync(home, { recursive: true });
  if (stderr) throw new Error(stderr);
}

rmSync('dist/tables', { recursive: true, force: true });
mkdirSync('schemas', { recursive: true });
writeFileSync('schemas/context-layers.schema.json', `${JSON.stringify(toJsonSchema(configSchema), null, 2)}\n`);

void Promise.all([
  build({ ...forNode, entryPoints: { cli: 'server/src/cli/launcher.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  build({
    ...forNode,
    entryPoints: { 'cli-bundle': 'server/src/cli/main.ts' },
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
  }),
  build({
    ...forNode,
    entryPoints: {
      server: 'server/src/lsp/main.ts',
      web: 'server/src/workspace/web.ts',
      extension: 'client/src/extension.ts',
    },
    charset: 'utf8',
    sourcemap: true,
  }),
  build({
    ...shared,
    entryPoints: { webview: 'client/webview/main.ts' },
  }),
]).then(precompileCli);
