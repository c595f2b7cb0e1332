import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';

const ROOT = path.join(__dirname, '..');
const ORDER = [
  'common',
  'workspace',
  'document',
  'language',
  'agents',
  'layers',
  'references',
  'upkeep',
  'rules',
  'views',
  'lsp',
  'cli',
];

function importsUnder(folder: string) {
  const files = fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name));
  return files.flatMap((name) => {
    const file = path.posix.join(folder, name.replaceAll('\\', '/'));
    const statements = fs
      .readFileSync(path.join(ROOT, file), 'utf8')
      .matchAll(/^(?:import|export) (type )?[^;]*?from '(.+)';$|\bimport\('(.+?)'\)/gm);
    return Array.from(statements, ([, type, named, dynamic]) => {
      const written = (named ?? dynamic)!;
      const target = written.startsWith('.') ? path.posix.join(path.posix.dirname(file), written) : written;
      return { file, target, isTypeOnly: type !== undefined };
    });
  });
}

const server = importsUnder('server/src');
const folderOf = (file: string) => file.split('/')[2]!;

it('imports only from folders earlier in the order', () => {
  expect(new Set(server.map(({ file }) => folderOf(file)))).toEqual(new Set(ORDER));
  const rank = (file: string) => ORDER.indexOf(folderOf(file));
  expect(server.filter(({ file, target }) => target.startsWith('server/') && rank(target) > rank(file))).toEqual([]);
});

it('does I/O only in workspace/ and the CLI launcher', () => {
  const doesIo = /^node:(?:fs|child_process|https?|net|dns|os)\b/;
  const isAllowed = (file: string) => folderOf(file) === 'workspace' || file.endsWith('cli/launcher.ts');
  expect(
    server.filter(({ file, target, isTypeOnly }) => doesIo.test(target) && !isTypeOnly && !isAllowed(file)),
  ).toEqual([]);
});

it('keeps the editor and its protocol out of the core', () => {
  expect(
    server.filter(({ file, target }) => target.startsWith('vscode') && !['lsp', 'cli'].includes(folderOf(file))),
  ).toEqual([]);
});

it('gives the client only the protocol and types of the server', () => {
  const reaching = importsUnder('client').filter(
    ({ target, isTypeOnly }) => target.startsWith('server/') && !isTypeOnly,
  );
  expect(reaching.filter(({ target }) => !target.startsWith('server/src/lsp/protocol'))).toEqual([]);
});
