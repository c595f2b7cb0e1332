import type { FileKind } from '../../common/kinds';
import { formatCount } from '../../common/message';
import { isInside } from '../../common/paths';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Fault, Skip } from '../agent';
import { fileIn } from '../steps/places';
import { duplicateSkip, emptySkip, unreadableSkip } from '../steps/skips';
import { type Excluder, excluderOf } from './exclusions';
import { type Importer, importsIn, type Reach } from './imports';
import type { MetFiles } from './met-files';
import { textOf } from './text';
import { textFaultsOf } from './text-faults';

/** A file that Claude Code has read and that has text to send. */
export interface Entry extends Omit<Importer, 'cwd'> {
  readonly path: string;
  readonly source: Source;
  readonly kind: FileKind;
  readonly importedBy?: string;
  /** The file at the top of its chain of imports, or itself. */
  readonly origin: string;
  /** The chain leaves the starting folder, which approval allows only at start. */
  readonly needsApproval?: boolean;
}

const MAX_FILE_BYTES = 4 * 1024 * 1024;

function oversizeSkip(path: string, size: number): Skip {
  return {
    path,
    reason: 'cut',
    detail: {
      en: `Claude Code skips a file over 4 MiB, and this one has ${formatCount(size)} bytes.`,
      zh: `Claude Code 会跳过超过 4 MiB 的文件，而此文件有 ${formatCount(size)} 字节。`,
    },
    remedy: { en: 'Shorten or split it.', zh: '请精简或拆分。' },
  };
}

/** Reads instruction files with their imports for one session, and keeps note of those that it passes over. */
export class Reader {
  readonly skipped: Skip[] = [];
  readonly faults: Fault[] = [];
  readonly exclusionOf?: Excluder;

  constructor(
    readonly workspace: Workspace,
    readonly cwd: string,
  ) {
    this.exclusionOf = excluderOf(workspace, cwd);
  }

  /** The file, then its imports, depth first. */
  read(folder: string, name: string, kind: FileKind, reach: Reach, met: MetFiles): Entry[] {
    const path = fileIn(this.workspace, folder, name);
    return path === undefined ? [] : this.follow({ path, origin: path, kind, reach, hops: 0 }, met);
  }

  private follow(wanted: Omit<Entry, 'source'>, met: MetFiles): Entry[] {
    const { workspace } = this;
    const { path } = wanted;
    const source = workspace.read(path);
    if (!source) return [];
    const obstacle = this.obstacleTo(wanted, source, met.firstNameOf(source.path));
    if (obstacle) {
      this.skipped.push(obstacle);
      return [];
    }
    met.add(source.path, path);
    const imported = importsIn(workspace, source, { ...wanted, cwd: this.cwd }).flatMap(({ target, failure }) => {
      if (!failure) {
        const needsApproval =
          wanted.needsApproval || (wanted.reach === 'approved' && !isInside(this.cwd, workspace.realPath(target)));
        return this.follow(
          { ...wanted, needsApproval, path: target, kind: 'import', hops: wanted.hops + 1, importedBy: path },
          met,
        );
      }
      const { kind, ...explanation } = failure;
      const reason = kind === 'outside' ? kind : 'not-read';
      if (workspace.isFile(target)) this.skipped.push({ ...explanation, path: target, reason, by: path });
      return [];
    });
    return [{ ...wanted, source }, ...imported];
  }

  private obstacleTo(wanted: Omit<Entry, 'source'>, source: Source, firstName?: string): Skip | undefined {
    const { workspace } = this;
    const { path, kind, reach } = wanted;
    if (firstName !== undefined) return duplicateSkip(workspace, path, firstName);
    const exclusion = this.exclusionOf?.(path, reach);
    if (exclusion) return exclusion;
    if (source.size > MAX_FILE_BYTES) return oversizeSkip(path, source.size);
    if (source.problem) return unreadableSkip(path);
    this.faults.push(...textFaultsOf(workspace, source, kind));
    return textOf(source).text === '' ? emptySkip(path) : undefined;
  }
}
