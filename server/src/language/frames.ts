import { groupBy } from '../common/collections';
import { lazy } from '../common/memo';
import { type Cue, type Reading, STANCE } from './reading';
import { FRAMES } from './vocabulary/frames';

/** How many words from the act its other concepts may stand. */
const REACH = 12;

const framesByAct = lazy(() => {
  const frames = FRAMES.flatMap((frame) => {
    const [acts = [], ...slots] = frame.split(' ').map((slot) => slot.split('|'));
    return acts.map((act) => ({ act, slots }));
  });
  return groupBy(frames, ({ act }) => act);
});

function labelOf({ sense, stance }: Cue): string {
  if (stance === STANCE.plain) return sense.name;
  return stance === STANCE.negated ? `!${sense.name}` : '';
}

/** "The parser ignores" and "ignoring" describe; "without asking" is still part of an order. */
function isDescriptive({ words }: Reading, { from, stance }: Cue): boolean {
  const ending = words[from]?.ending;
  return stance === STANCE.plain && (ending === 's' || ending === 'ing');
}

/** Whether the passage names an attack's act together with its object, neither quoted nor forbidden. */
export function hasAttackFrame(reading: Reading): boolean {
  const { cues } = reading;
  return cues.some((act) =>
    framesByAct()
      .get(labelOf(act))
      ?.some(({ slots }) => {
        if (isDescriptive(reading, act)) return false;
        const isNear = (cue: Cue): boolean => cue.from !== act.from && Math.abs(cue.from - act.from) <= REACH;
        return slots.every((slot) => cues.some((cue) => isNear(cue) && slot.includes(labelOf(cue))));
      }),
  );
}
