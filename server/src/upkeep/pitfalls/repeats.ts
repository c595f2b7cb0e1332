import { compareText } from '../../common/collections';
import { getOrCompute, memoize } from '../../common/memo';
import type { ContextFile } from '../../layers/context-file';
import type { Project } from '../../layers/project';
import { memoryFilesOf } from '../memory-files';
import { type Gist, gistOf, isAlike } from './likeness';
import { type Note, notesOf } from './notes';

export interface Occurrence {
  readonly file: ContextFile;
  readonly note: Note;
  readonly gist: Gist;
}

/** The notes of one pitfall, oldest first. */
export type Pitfall = readonly Occurrence[];

const MIN_OCCURRENCES = 3;
/** A note is compared with this many earlier ones for each of its subjects, so that the work stays linear. */
const MAX_COMPARED = 24;

const gistOfNote = memoize(({ text }: Note): Gist => gistOf(text));

function neighboursOf(occurrences: readonly Occurrence[]): Map<Occurrence, Occurrence[]> {
  const bySubject = new Map<string, Occurrence[]>();
  const neighbours = new Map(occurrences.map((occurrence) => [occurrence, [] as Occurrence[]]));
  for (const occurrence of occurrences) {
    const lists = Array.from(occurrence.gist.weights.keys(), (subject) => getOrCompute(bySubject, subject, () => []));
    for (const other of new Set(lists.flatMap((list) => list.slice(-MAX_COMPARED)))) {
      if (!isAlike(occurrence.gist, other.gist)) continue;
      neighbours.get(occurrence)?.push(other);
      neighbours.get(other)?.push(occurrence);
    }
    for (const list of lists) list.push(occurrence);
  }
  return neighbours;
}

function inTimeOrder(a: Occurrence, b: Occurrence): number {
  return (a.note.day ?? 0) - (b.note.day ?? 0) || compareText(a.file.path, b.file.path) || a.note.span.start - b.note.span.start;
}

/** Each pitfall gathers round its most typical note, so that a chain of likenesses does not join unlike ones. */
export const repeatedPitfallsOf = memoize((project: Project): readonly Pitfall[] => {
  const notes = memoryFilesOf(project).flatMap((file) => notesOf(project.documentOf(file)).map((note) => ({ file, note })));
  if (notes.length < MIN_OCCURRENCES) return [];
  const neighbours = neighboursOf(notes.map((found) => ({ ...found, gist: gistOfNote(found.note) })));
  const taken = new Map<Occurrence, Occurrence[]>();
  const pitfalls: Occurrence[][] = [];
  for (const [centre, alike] of [...neighbours].sort((a, b) => b[1].length - a[1].length)) {
    if (taken.has(centre)) continue;
    const free = [centre, ...alike.filter((other) => !taken.has(other))];
    // A long run of one pitfall outreaches the comparisons of any one note.
    const known = alike.find((other) => taken.has(other) && isAlike(centre.gist, (taken.get(other)?.[0] as Occurrence).gist));
    if (!known && free.length < MIN_OCCURRENCES) continue;
    const pitfall = (known && taken.get(known)) ?? [];
    if (!known) pitfalls.push(pitfall);
    for (const occurrence of free) {
      pitfall.push(occurrence);
      taken.set(occurrence, pitfall);
    }
  }
  return pitfalls.map((pitfall) => pitfall.sort(inTimeOrder));
});
