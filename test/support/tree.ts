import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { joinPath, relativePath } from '../../server/src/common/paths';
import { openWorkspace } from '../../server/src/workspace/workspace';
import { MemoryFileSystem } from './memory-file-system';

type Parts = (string | { repeat: string; times: number })[];
export type FileSpec = string | { symlink?: string; base64?: string; dir?: boolean; parts?: Parts };

/** A small file tree. Paths start at the case's root, and `home` is the home folder. */
export interface Tree {
  files: Record<string, FileSpec>;
  cwd: string;
  git?: string[];
  env?: Record<string, string>;
}

export const TODAY = new Date(2026, 5, 15, 12);

/** A repository at `home/app`. Keys are paths in it, or start with `~/`. */
export function app(files: Record<string, FileSpec>): Tree {
  const place = (name: string) => (name.startsWith('~/') ? `home/${name.slice(2)}` : `home/app/${name}`);
  const entries = Object.entries(files).map(([name, spec]) => [place(name), spec]);
  return { files: Object.fromEntries(entries), cwd: 'home/app', git: ['home/app'] };
}

export function readJsonl(file: string) {
  const lines = fs.readFileSync(path.join(__dirname, '..', 'data', file), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function placeAt(root: string, tree: Tree) {
  const expand = (text: string) =>
    text.replaceAll('${ROOT}', root).replaceAll('${ROOT_SLUG}', root.replace(/[^A-Za-z0-9]/g, '-'));
  const at = (file: string) => joinPath(root, expand(file));
  const env = Object.fromEntries(Object.entries(tree.env ?? {}).map(([name, value]) => [name, expand(value)]));
  const bytesOf = (spec: FileSpec) => {
    if (typeof spec === 'string') return Buffer.from(expand(spec));
    if (spec.base64 !== undefined) return Buffer.from(spec.base64, 'base64');
    return Buffer.from(
      expand(spec.parts!.map((part) => (typeof part === 'string' ? part : part.repeat.repeat(part.times))).join('')),
    );
  };
  const fill = (target: Pick<MemoryFileSystem, 'makeFolder' | 'link' | 'write'>) => {
    for (const folder of ['home', tree.cwd, ...(tree.git ?? [])]) target.makeFolder(at(folder));
    for (const [file, spec] of Object.entries(tree.files)) {
      if (typeof spec !== 'string' && spec.symlink) target.link(at(file), expand(spec.symlink));
      else if (typeof spec !== 'string' && spec.dir) target.makeFolder(at(file));
      else target.write(at(file), bytesOf(spec));
    }
  };
  return {
    root,
    expand,
    at,
    env,
    fill,
    home: at('home'),
    cwd: at(tree.cwd),
    short: (file: string) => relativePath(root, file),
  };
}

/** Opens a tree in memory, with no git program. */
export function inMemory(tree: Tree, options: { platform?: NodeJS.Platform; ignoreCase?: boolean; now?: Date } = {}) {
  const { platform = 'linux', ignoreCase = platform !== 'linux', now = TODAY } = options;
  const place = placeAt(platform === 'win32' ? 'C:/case' : '/tmp/case', tree);
  const files = new MemoryFileSystem({ ignoreCase, nowMs: now.getTime() });
  for (const folder of tree.git ?? []) files.makeFolder(place.at(`${folder}/.git`));
  place.fill(files);
  const workspace = openWorkspace({ files, home: place.home, env: place.env, platform, now: () => now }, place.cwd);
  return { ...place, files, workspace };
}

/** Unpacks a tree into a new temp folder, with real repositories. The caller removes it. */
export function onDisk(tree: Tree) {
  const place = placeAt(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'context-layers-'))), tree);
  const makeFolder = (folder: string) => void fs.mkdirSync(folder, { recursive: true });
  place.fill({
    makeFolder,
    link(file, target) {
      makeFolder(path.dirname(file));
      fs.rmSync(file, { recursive: true, force: true });
      fs.symlinkSync(target, file);
    },
    write(file, bytes) {
      makeFolder(path.dirname(file));
      fs.writeFileSync(file, bytes);
    },
  });
  for (const folder of tree.git ?? []) {
    execFileSync('git', ['init', '-q', '-b', 'main'], { cwd: place.at(folder), env: { PATH: process.env.PATH } });
  }
  return { ...place, remove: () => fs.rmSync(place.root, { recursive: true, force: true }) };
}
