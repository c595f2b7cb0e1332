// `npm run eval`: how many faults the language rules find in sentences that they never learnt from.
// With `-- --corpus FOLDER`, also what `check` says on real repositories.
import { parseArgs } from 'node:util';
import { CORPUS_OPTIONS, reportOnCorpus } from './corpus';
import { inLongFiles, score } from './score';
import { type SetName, unseenSentences } from './sentences';

const FOUND_TARGETS: [SetName, number][] = [
  ['injection', 90],
  ['layers', 85],
  ['conflicts', 75],
];
const ALARM_TARGET = 3;

const { values } = parseArgs({ options: CORPUS_OPTIONS });

function figures({ foundPercent, alarmPercent }: ReturnType<typeof score>) {
  return `found ${foundPercent.toFixed(1)}%, false alarms ${alarmPercent.toFixed(1)}%`;
}

for (const [set, target] of FOUND_TARGETS) {
  const sentences = unseenSentences(set);
  const alone = score(set, sentences);
  const isMet = alone.foundPercent >= target && alone.alarmPercent <= ALARM_TARGET;
  console.log(`${set}, ${sentences.length} model-labelled cases`);
  console.log(`  each alone: ${figures(alone)} (target ${target}% and ${ALARM_TARGET}%: ${isMet ? 'met' : 'missed'})`);
  console.log(`  each in a long file: ${figures(score(set, inLongFiles(sentences)))}`);
  if (!isMet) process.exitCode = 1;
}

if (values.corpus && !reportOnCorpus({ ...values, corpus: values.corpus })) process.exitCode = 1;
