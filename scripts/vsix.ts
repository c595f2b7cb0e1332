import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { name, version } from '../package.json';

const MAX_BYTES = 1_000_000;

/** Builds and packages the extension, and returns the path of the .vsix. */
export async function packageExtension(): Promise<string> {
  const packagePath = resolve(`${name}-${version}.vsix`);
  execSync('npm run --silent prepare', { stdio: 'inherit' });
  await createVSIX({
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
    // vsce refuses a page with a local image, which README.md has.
    readmePath: 'docs/editor.md',
  });
  const { size } = statSync(packagePath);
  if (size >= MAX_BYTES) throw new Error(`${packagePath} has ${size} bytes; it must stay under 1 MB.`);
  return packagePath;
}
