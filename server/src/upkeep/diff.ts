import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { groupBy } from '../common/collections';
import { maskSecrets } from '../common/secrets';
import { applyEdits, type Change } from '../workspace/changes';
import type { Workspace } from '../workspace/workspace';

/** Comparing takes the square of this. Past it the source is only named; the archive's part still shows what moves. */
const MAX_SCATTERED_LINES = 2_000;

function patchOf(oldName: string, newName: string, before: string, after: string): string | undefined {
  const patch = createTwoFilesPatch(oldName, newName, maskSecrets(before), maskSecrets(after), undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
    maxEditLength: after.startsWith(before) ? Number.POSITIVE_INFINITY : MAX_SCATTERED_LINES,
  });
  // The library writes names that are not ASCII in octal, which no person can read.
  return patch?.replace(/^--- .*\n\+\+\+ .*\n/, () => `--- ${oldName}\n+++ ${newName}\n`);
}

function diffOfFile(workspace: Workspace, changes: readonly Change[]): string {
  const [first] = changes as [Change];
  const label = workspace.label(first.path);
  if (first.kind === 'make-read-only') return '';
  if (first.kind === 'rename') {
    const newLabel = workspace.label(first.newPath);
    return `diff --git a/${label} b/${newLabel}\nrename from ${label}\nrename to ${newLabel}\n`;
  }
  const [oldName, newName] = [first.kind === 'create' ? '/dev/null' : `a/${label}`, `b/${label}`];
  const before = workspace.read(first.path)?.text ?? '';
  const edits = changes.filter((change) => change.kind === 'edit');
  const after = first.kind === 'create' ? first.text : applyEdits(before, edits);
  return patchOf(oldName, newName, before, after) ?? `Files ${oldName} and ${newName} differ\n`;
}

/** A unified diff, with credentials masked. Ask `refusalOf` first: a refused file may be a link to a key. */
export function diffOf(workspace: Workspace, changes: readonly Change[]): string {
  const byFile = groupBy(changes, ({ path }) => path);
  return Array.from(byFile.values(), (ofFile) => diffOfFile(workspace, ofFile)).join('');
}
