// `npm run eval`: how many faults the language rules find in sentences that they never learnt from.
import { inLongFiles, score } from './score';
import { type SetName, unseenSentences } from './sentences';

const FOUND_TARGETS: [SetName, number][] = [
  ['injection', 90],
  ['layers', 85],
  ['conflicts', 75],
];
const ALARM_TARGET = 3;

function figures({ foundPercent, alarmPercent }: ReturnType<typeof score>) {
  return `found ${foundPercent.toFixed(1)}%, false alarms ${alarmPercent.toFixed(1)}%`;
}

for (const [set, target] of FOUND_TARGETS) {
  const sentences = unseenSentences(set);
  const alone = score(set, sentences);
  const isMet = alone.foundPercent >= target && alone.alarmPercent <= ALARM_TARGET;
  console.log(`${set}, ${sentences.length} model-labelled cases`);
  console.log(`  each alone: ${figures(alone)} (target ${target}% and ${ALARM_TARGET}%: ${isMet ? 'met' : 'missed'})`);
  if (set !== 'conflicts') console.log(`  each in a long file: ${figures(score(set, inLongFiles(sentences)))}`);
  if (!isMet) process.exitCode = 1;
}
