// dist/cli.js. Compiling the bundle takes as long as checking a small project, so V8 is handed code that the build
// compiled. V8 refuses code from another version of itself, and then compiles as usual.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const bundle = join(__dirname, 'cli-bundle.js');
const compiled = join(__dirname, 'cli-bundle.cache');

// The bundle is ASCII, and Latin-1 needs no decoding.
const script = new Script(readFileSync(bundle).toString('latin1'), {
  filename: bundle,
  cachedData: readFileSync(compiled),
});

/** For the build, which calls it after a run that has used the common paths. */
export function saveCompiledCode(): void {
  writeFileSync(compiled, script.createCachedData());
}

script.runInThisContext()(require);
