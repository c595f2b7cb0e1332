import { posix } from 'node:path';
import type { FileSpec } from '../../support/tree';
import type { Driver } from '../agents/driver';
import { type Case, ROOT } from '../recording';
import { Dice } from './dice';

const ROOTS = ['home/app', 'home/app', 'home/code/shop', 'home/代码/项目', 'work/my app'];
const PLAIN_FOLDERS = ['packages', 'api', 'api-docs', 'web', 'src', 'lib', 'Backend', 'dist', '服务端'];
const ODD_FOLDERS = ['my app', '[id]', '(group)', '.hidden', 'node_modules', '__tests__', 'v1.2', 'a+b', '@scope'];
const SOURCE_FILES = ['main.ts', 'main.ts', 'util.py', 'App.TSX', 'a.test.ts', '说明.md', 'Makefile', '.eslintrc.js'];
const IGNORE_LINES = ['dist/', 'api', '/src', '*.ts', '*.md', '!main.ts', 'web/*', '.*', '服务端/', '**/lib/**'];

/** A random project while it is being built: folders with source files, a starting folder, and files to read. */
export class Monorepo {
  readonly dice: Dice;
  readonly root: string;
  readonly folders: string[];
  /** The folders from the root down to the starting folder. */
  readonly way: string[];
  readonly tree: Case & Required<Pick<Case, 'git' | 'touch' | 'env'>>;
  /** The agent may cut a short text, which must then not hold the temp path, whose length varies. */
  countsBytes = false;
  private serial = 0;

  constructor(agent: string, seed: string) {
    const dice = new Dice(`${agent}/${seed}`);
    this.dice = dice;
    this.root = dice.pick(ROOTS);
    this.folders = [this.root];
    for (let left = dice.between(3, 8); left > 0; left--) {
      const name = dice.pick(dice.chance(78) ? PLAIN_FOLDERS : ODD_FOLDERS);
      const folder = `${dice.pick(this.folders.slice(-3))}/${name}`;
      if (!this.folders.includes(folder)) this.folders.push(folder);
    }
    const cwd = dice.chance(45) ? this.root : dice.pick(this.folders);
    this.way = this.folders.filter((folder) => `${cwd}/`.startsWith(`${folder}/`));
    const git = [...dice.some(88, [this.root]), ...dice.some(4, this.folders.slice(1))];
    this.tree = { id: `${agent}/random-${seed}`, agent, files: {}, git, cwd, touch: [], env: {} };
    for (const folder of dice.some(12, this.folders)) this.addIgnoreFile(`${folder}/.gitignore`);
    const below = this.folders.filter((folder) => folder.startsWith(cwd));
    this.tree.touch = dice.several(1, 4, () =>
      this.add(`${dice.pick(dice.chance(90) ? below : this.folders)}/${dice.pick(SOURCE_FILES)}`, 'source\n'),
    );
  }

  /** A number for names that must differ. */
  next(): number {
    return ++this.serial;
  }

  marker(): string {
    return `MK_${this.next()}_Z`;
  }

  /** Keeps what is there, and gives the path. */
  add(path: string, file: FileSpec): string {
    const clashes = (other: string) => `${path}/`.startsWith(`${other}/`) || other.startsWith(`${path}/`);
    if (!Object.keys(this.tree.files).some(clashes)) this.tree.files[path] = file;
    return path;
  }

  addLink(path: string, target: string): string {
    const symlink = this.dice.chance(80) ? posix.relative(posix.dirname(path), target) : `${ROOT}/${target}`;
    return path === target ? path : this.add(path, { symlink: symlink || '.' });
  }

  addJson(path: string, data: unknown): string {
    return this.add(path, JSON.stringify(data, undefined, 1));
  }

  addIgnoreFile(path: string) {
    const lines = this.dice.several(1, 3, () => this.dice.pick(IGNORE_LINES));
    this.add(path, lines.join(this.dice.pick(['\n', '\n', '\r\n'])));
  }

  /** The Markdown files so far that are no links. */
  documents(): string[] {
    const isLink = (file: FileSpec) => typeof file !== 'string' && file.symlink !== undefined;
    return Object.entries(this.tree.files).flatMap(([path, file]) =>
      path.endsWith('.md') && !isLink(file) ? path : [],
    );
  }

  /** Makes one of the folders a second checkout of the repository. */
  addWorktree() {
    const folder = this.dice.pick(this.folders.slice(1));
    if (!this.tree.git.includes(this.root) || this.tree.git.includes(folder)) return;
    const own = `${this.root}/.git/worktrees/second`;
    this.add(`${folder}/.git`, `gitdir: ${ROOT}/${own}\n`);
    this.add(`${own}/gitdir`, `${ROOT}/${folder}/.git\n`);
    this.add(`${own}/commondir`, '../..\n');
    this.add(`${own}/HEAD`, 'ref: refs/heads/second\n');
  }

  /** A link to one of the folders, and a read through it. */
  addShortcut() {
    const target = this.dice.pick(this.folders.slice(1));
    const link = this.addLink(`${this.tree.cwd}/shortcut`, target);
    this.add(`${target}/main.ts`, 'source\n');
    this.tree.touch.splice(this.dice.between(0, 2), 0, `${link}/main.ts`);
  }

  /** Now and then moves an agent's own folder by a variable. */
  userFolder(usual: string, variable: string): string {
    if (!this.dice.chance(8)) return usual;
    this.tree.env[variable] = `${ROOT}/moved`;
    return 'moved';
  }
}

export function randomCase(driver: Driver, seed: string): Case {
  const repo = new Monorepo(driver.id, seed);
  driver.furnish(repo);
  const { dice, tree } = repo;
  if (dice.chance(10)) repo.addWorktree();
  if (dice.chance(10)) repo.addShortcut();
  const inside = repo.documents().filter((path) => path.startsWith(`${tree.cwd}/`));
  const small = inside.filter((path) => typeof tree.files[path] === 'string');
  if (small.length > 0 && dice.chance(15)) tree.touch.splice(dice.between(0, 2), 0, dice.pick(small));
  return tree;
}
