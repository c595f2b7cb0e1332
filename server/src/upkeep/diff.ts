import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { groupBy } from '../common/collections';
import { maskSecrets } from '../common/secrets';
import { applyEdits, type Change } from '../workspace/changes';
import type { Workspace } from '../workspace/workspace';

/** Comparing takes the square of this. Past it the source is only named; the archive's part still shows what moves. */
const MAX_SCATTERED_LINES = 2_000;

/** A unified diff, with credentials masked. */
export function diffOf(workspace: Workspace, changes: readonly Change[]): string {
  const patches = Array.from(
    groupBy(changes, ({ path }) => path),
    ([path, ofFile]) => {
      const [first] = ofFile as [Change];
      const label = workspace.label(path);
      if (first.kind === 'make-read-only') return '';
      if (first.kind === 'rename') {
        const newLabel = workspace.label(first.newPath);
        return `diff --git a/${label} b/${newLabel}\nrename from ${label}\nrename to ${newLabel}\n`;
      }
      const before = workspace.read(path)?.text ?? '';
      const edits = ofFile.filter((change) => change.kind === 'edit');
      const after = first.kind === 'create' ? first.text : applyEdits(before, edits);
      const oldName = first.kind === 'create' ? '/dev/null' : `a/${label}`;
      const patch = createTwoFilesPatch(
        oldName,
        `b/${label}`,
        maskSecrets(before),
        maskSecrets(after),
        undefined,
        undefined,
        {
          context: 3,
          headerOptions: FILE_HEADERS_ONLY,
          maxEditLength: after.startsWith(before) ? Number.POSITIVE_INFINITY : MAX_SCATTERED_LINES,
        },
      );
      if (patch === undefined) return `Files ${oldName} and b/${label} differ\n`;
      // The library writes names that are not ASCII in octal, which no person can read.
      return patch.replace(/^--- .*\n\+\+\+ .*\n/, () => `--- ${oldName}\n+++ b/${label}\n`);
    },
  );
  return patches.join('');
}
