// Writes the licences of the libraries that end up in the bundles.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function bundledPackages(): Set<string> {
  const { metafile } = buildSync({
    entryPoints: ['server/src/**/main.ts', 'client/**/main.ts', 'client/src/extension.ts'],
    outdir: 'dist',
    write: false,
    metafile: true,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['vscode'],
    logLevel: 'error',
  });
  return new Set(Object.keys(metafile.inputs).flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

const notices = [...new Set(Array.from(bundledPackages(), noticeOf))].sort();
writeFileSync(
  'dist/THIRD-PARTY-NOTICES.txt',
  `${['Context Layers bundles these libraries.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
);
