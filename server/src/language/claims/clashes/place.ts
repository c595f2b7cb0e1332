// Each rule puts the same thing in another folder.
import { areApart, foldersIn } from '../folders';
import { overlapOf } from '../overlap';
import { isAbout, isTelling } from '../terms';
import { type Clash, isDemand, type Side } from './clash';

const PUTTING = ['store', 'write', 'add', 'move'];

function puts({ claim, reading }: Side): boolean {
  return (
    reading.markers.has('belongs') ||
    claim.terms.some((term) => !term.code && PUTTING.some((verb) => isAbout(term, verb)))
  );
}

export function place(upper: Side, lower: Side): Clash[] {
  const [ours, theirs] = [upper.claim.terms, lower.claim.terms];
  if (!isDemand(upper) || !isDemand(lower) || !areApart(ours, theirs) || !puts(lower)) return [];
  const rivals = [...ours, ...theirs].filter((term) => foldersIn([term]).length > 0);
  const things = ours.filter((term) => isTelling(term) && !rivals.includes(term));
  if (
    overlapOf(
      things,
      theirs.filter((term) => !rivals.includes(term)),
    ).shared === 0
  )
    return [];
  return [{ rivals, cues: { place: 1, upperPuts: Number(puts(upper)) } }];
}
