import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';

/** Below this many characters, opening a file costs more than carrying the text along. */
const MIN_LENGTH = 4_000;

function moduleFor(path: string): string {
  const stem = relative('server/src/language', path)
    .replace(/\.json$/, '')
    .replace(/\W/g, '-');
  const table: Record<string, unknown> = JSON.parse(readFileSync(path, 'utf8'));
  const getters: string[] = [];
  for (const [key, value] of Object.entries(table)) {
    const json = JSON.stringify(value);
    if (json.length < MIN_LENGTH) continue;
    const file = `tables/${stem}-${getters.length}.json`;
    writeFileSync(`dist/${file}`, json);
    getters.push(`onFirstUse(${JSON.stringify(key)}, '${file}');`);
    table[key] = null;
  }
  // V8 reads a table faster as JSON than as an object literal.
  return `
    const table = JSON.parse(${JSON.stringify(JSON.stringify(table))});
    const read = (file) => JSON.parse(require('node:fs').readFileSync(__dirname + '/' + file, 'utf8'));
    const onFirstUse = (key, file) =>
      Object.defineProperty(table, key, { get: () => Object.defineProperty(table, key, { value: read(file) })[key] });
    ${getters.join('\n')}
    export default table;`;
}

/** Moves each large top-level value of the vocabularies and weights to dist/tables/, to be read when it is first used. */
export const tables: Plugin = {
  name: 'tables',
  setup(build) {
    mkdirSync('dist/tables', { recursive: true });
    build.onLoad({ filter: /src.language.*\.json$/ }, ({ path }) => ({ contents: moduleFor(path) }));
  },
};
