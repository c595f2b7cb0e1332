import { joinPath, nameOf, parentOf, relativePath } from '../../common/paths';
import { spell } from '../../document/references';
import { type Place, placeOf } from '../../references/place';
import type { Resolved } from '../../references/resolve';
import { stemOf } from '../../references/stale/successor';
import { pathIndexOf } from '../../workspace/path-index';
import { isProtected } from '../../workspace/protected-paths';
import type { FileRule, Fix, RuleContext } from '../rule';
import { LIVE_KINDS, reportsOf } from './at-problems';
import { changeTo } from './change-to';

const MAX_GUESSES = 3;

/** The same path with forward slashes, the same name in another case or extension, or in another folder. */
function guessesFor({ kind, target }: Resolved, { workspace, folder: workingFolder }: Place): string[] {
  if (/^[\\/]{2}/.test(target)) return [];
  const written = target.replaceAll('\\', '/');
  const path = workspace.resolve(workingFolder, written);
  const [folder, name] = [parentOf(path), nameOf(path)];
  const stem = stemOf(name.toLowerCase());
  const namesakes = pathIndexOf(workspace).filesNamed(name);
  const guesses = [
    path,
    ...workspace
      .list(folder)
      .flatMap((entry) => (stemOf(entry.name.toLowerCase()) === stem ? [joinPath(folder, entry.name)] : [])),
    ...(namesakes.length <= MAX_GUESSES ? namesakes.map((other) => joinPath(workspace.root, other)) : []),
  ];
  return [...new Set(guesses)].filter((guess) => workspace.kindOf(guess) === kind && !isProtected(workspace, guess));
}

function fixesFor(reference: Resolved, context: RuleContext): Fix[] {
  const { kind, target, path } = reference;
  if (path) return [changeTo(context, reference, spell({ kind: kind === 'file' ? 'folder' : 'file', target }))];
  const place = placeOf(context.project.workspace, context.file.path);
  return guessesFor(reference, place)
    .slice(0, MAX_GUESSES)
    .map((guess) => changeTo(context, reference, spell({ ...reference, target: relativePath(place.folder, guess) })));
}

export const atMissing: FileRule = {
  id: 'reference/at-missing',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('missing', fixesFor),
};
