import { getOrCompute } from '../../common/memo';
import { foldersUpFrom, isInside, joinPath, parentOf } from '../../common/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Part, Skip, Start } from '../agent';
import { duplicateSkip } from '../steps/file-skips';
import type { PartText, SentText } from '../steps/sent-text';
import { agentsMdPathsIn, agentsMdSkip, modeOf } from './agents-md';
import { isClaudeMd, LOCAL_NAME, type Opening, SHARED_NAMES, twinOf } from './at-start';
import { mayReach } from './imports';
import { cutNestedAgentsMd, cutOnTouch, partOf } from './parts';
import { FOLDER } from './places';
import { type Entry, Reader } from './reader';
import { type RuleEntry, readRules, scopedSkip } from './rules';
import { unreadFilesIn } from './unread-files';

/** The folders below `cwd` on the way to a file, outermost first. */
export function foldersDownTo(cwd: string, file: string): string[] {
  return file !== cwd && isInside(cwd, file) ? foldersUpFrom(parentOf(file), cwd).reverse().slice(1) : [];
}

function readDirectlySkip(path: string): Skip {
  return {
    path,
    reason: 'duplicate',
    detail: {
      en: 'Claude Code has read this file itself, so it is not attached as well.',
      zh: 'Claude Code 已直接读取此文件，因此不再附加。',
    },
  };
}

/** What arrives as a session reads files. */
export class Touches {
  readonly parts: Part[] = [];
  readonly reader: Reader;
  private readonly sent: Entry[];
  /** By real path, the name that each file was sent under. */
  private readonly sentAs: Map<string, string>;
  private readonly readDirectly = new Set<string>();
  private readonly nested = new Map<string, readonly RuleEntry[]>();

  constructor(
    private readonly workspace: Workspace,
    private readonly start: Start,
    private readonly opening: Opening,
  ) {
    this.reader = new Reader(workspace, start.cwd);
    this.sent = [...opening.entries];
    this.sentAs = new Map(opening.entries.map(({ source, path }) => [source.path, path]));
  }

  touch(file: string): void {
    const { cwd, contextWindow } = this.start;
    if (!isInside(cwd, file)) return;
    this.readDirectly.add(file);
    const folders = foldersDownTo(cwd, file);
    const fresh = folders.filter((folder) => !this.nested.has(folder));
    const nested = folders.flatMap((folder) => getOrCompute(this.nested, folder, () => this.readFolder(folder)));
    for (const entry of [...this.opening.userScoped, ...nested, ...this.opening.projectScoped]) {
      if (this.sentAs.get(entry.source.path) === entry.path || entry.scope?.matches(file) === false) continue;
      if (
        entry.importedBy &&
        entry.reach === 'approved' &&
        !mayReach(this.workspace, { cwd, reach: 'cwd' }, entry.path)
      )
        continue;
      this.send(entry, (sent) => cutOnTouch(sent, contextWindow));
    }
    for (const folder of fresh) this.sendAgentsMd(folder);
  }

  /** The scoped rules met so far. Some may have been sent since. */
  waiting(): Skip[] {
    const met = [...this.opening.userScoped, ...this.opening.projectScoped, ...[...this.nested.values()].flat()];
    return met.flatMap(({ path, scope }) => (scope ? scopedSkip(path, scope) : []));
  }

  private readFolder(folder: string): RuleEntry[] {
    const { reader } = this;
    const met = new Map<string, string>();
    reader.skipped.push(...unreadFilesIn(this.workspace, folder));
    const named = [
      ...SHARED_NAMES.flatMap((name) => reader.read(joinPath(folder, name), 'entry', 'cwd', met)),
      ...reader.read(joinPath(folder, LOCAL_NAME), 'local', 'cwd', met),
    ];
    const rules = readRules(reader, { path: joinPath(folder, `${FOLDER}/rules`), base: folder, reach: 'cwd' }, met);
    return [...named, ...rules.filter(({ scope }) => !scope), ...rules.filter(({ scope }) => scope)];
  }

  private sendAgentsMd(folder: string): void {
    const { workspace, reader } = this;
    const rival = this.nested.get(folder)?.find(isClaudeMd)?.path ?? this.opening.rival;
    for (const path of agentsMdPathsIn(workspace, folder)) {
      const isSent = this.sentAs.has(workspace.realPath(path));
      const off = isSent ? undefined : agentsMdSkip(workspace, path, modeOf(workspace, reader.cwd), rival);
      const twin = off ? undefined : twinOf(workspace, path, this.sent);
      const skip = twin ? duplicateSkip(workspace, 'Claude Code', path, twin.path) : off;
      if (skip) reader.skipped.push(skip);
      else for (const entry of reader.read(path, 'entry', 'cwd', new Map())) this.send(entry, cutNestedAgentsMd);
    }
  }

  private send(entry: RuleEntry, cut: (sent: SentText) => PartText): void {
    const { workspace, reader } = this;
    const { path, source } = entry;
    const firstName = this.sentAs.get(source.path);
    if (firstName !== undefined) reader.skipped.push(duplicateSkip(workspace, 'Claude Code', path, firstName));
    else if (this.readDirectly.has(path)) reader.skipped.push(readDirectlySkip(path));
    else {
      this.sent.push(entry);
      this.sentAs.set(source.path, path);
      this.parts.push(partOf(workspace, entry, 'touch', cut));
    }
  }
}
