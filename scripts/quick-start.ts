import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** Modules that are slow to load, each with its importer, the one function that this calls, and the least that has it. */
const ON_FIRST_USE = [
  // markdown-it unpacks every HTML entity when it loads, and few files have one.
  { module: 'entities', from: 'markdown-it', call: 'decodeHTMLStrict', entry: 'entities/decode' },
  // This takes longer to load than a small project takes to read, and few checks hash anything.
  { module: 'node:crypto', from: 'ownership.ts', call: 'createHash' },
];

/** Takes work out of the start of the bundles, and changes nothing that they do. */
export const quickStart: Plugin = {
  name: 'quick-start',
  setup(build) {
    // The language server and the web client are bundles of their own, which most runs never open.
    build.onResolve({ filter: /^(?:\.\.\/lsp\/main|\.\/web)$/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path: path === './web' ? './web.js' : './server.js', external: true } : undefined,
    );

    // jsonc-parser's formatter, which we never call, fills tables when it loads.
    build.onResolve(
      { filter: /^\.\.?\/(?:impl\/)?(?:format|edit|string-intern)$/ },
      ({ path, importer, resolveDir }) =>
        importer.includes('jsonc-parser') ? { path: join(resolveDir, `${path}.js`), sideEffects: false } : undefined,
    );

    // The HTML writer inside html-to-text only escapes, yet would bring a second copy of every entity table.
    build.onResolve({ filter: /^\.\/(?:de|en)code\.js$/ }, ({ path, importer, resolveDir }) =>
      /entities.lib.esm.index/.test(importer) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );

    for (const { module, from, call, entry = module } of ON_FIRST_USE) {
      const filter = new RegExp(`^${module}$`);
      build.onResolve({ filter }, ({ importer, resolveDir, namespace }) =>
        namespace === 'file' && importer.includes(from)
          ? { path: module, namespace: 'on-first-use', pluginData: resolveDir }
          : undefined,
      );
      build.onLoad({ filter, namespace: 'on-first-use' }, ({ pluginData }) => ({
        contents: `export const ${call} = (one) => require("${entry}").${call}(one);`,
        resolveDir: pluginData,
      }));
    }
  },
};
