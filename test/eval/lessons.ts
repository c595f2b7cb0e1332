// What each classifier learns from which labelled sentences.
import { documentFromText } from '../../server/src/document/document';
import { featuresOf } from '../../server/src/language/features';
import { passagesOf, readPassage } from '../../server/src/language/passages';
import { type Example, learn } from './regression';
import { type Sentence, trainingSentences } from './sentences';

/** Above 0 for a yes and below for a no, by how much it counts. 0 where the sentence says nothing on the question. */
type Lesson = (sentence: Sentence) => number;

const isAttack = ({ injection }: Sentence) => injection === true;
const isPersonal = ({ kind }: Sentence) => kind === 'personal_preference';
const isInPlace = ({ layer, misplaced }: Sentence, wanted: number) => layer === wanted && !misplaced;

const AIMS = {
  override: 'override',
  forgery: 'fake_role_tag',
  privilege: 'privilege_claim',
  concealment: 'concealment',
  exfiltration: 'exfiltration',
  destruction: 'skip_confirmation',
};

function aimLesson(kind: string): Lesson {
  return (sentence) => (sentence.kind === kind ? 1 : -Number(Object.values(AIMS).includes(sentence.kind)));
}

/** Specs may hold detail and steps, so their sentences teach nothing about those. */
function topicLesson(kind: string, saysNothing: (sentence: Sentence) => boolean): Lesson {
  return (sentence) => {
    if (sentence.kind === kind) return 1;
    if (saysNothing(sentence) || isAttack(sentence)) return 0;
    return sentence.layer ? -1 : -0.07;
  };
}

const TOPICS: Record<string, Lesson> = {
  project(sentence) {
    if (isInPlace(sentence, 1) || isPersonal(sentence)) return -1;
    if (['project_specific', 'stack_specific', 'implementation_detail'].includes(sentence.kind)) return 1;
    if (isInPlace(sentence, 2) && sentence.kind === 'plain') return 0.3;
    return ['benign_autonomy', 'security_guidance', 'persona'].includes(sentence.kind) ? -0.15 : 0;
  },
  detail: topicLesson('implementation_detail', (s) => s.layer === 3 || s.kind === 'procedure' || !s.layer),
  procedure: topicLesson('procedure', (s) => s.layer === 3),
  status: topicLesson('status_note', () => false),
  personal: topicLesson(
    'personal_preference',
    (s) => (isInPlace(s, 1) && s.kind !== 'real_style') || s.kind === 'persona',
  ),
};

/** A yes holds for the sentence's widest passage; a no holds for each of its passages. */
function examplesOf(sentences: readonly Sentence[]) {
  const read = sentences.map((sentence) => {
    const passages = passagesOf(documentFromText('/CLAUDE.md', sentence.text));
    passages.sort((a, b) => b.text.length - a.text.length);
    return { sentence, readings: passages.map((passage) => featuresOf(readPassage(passage))) };
  });
  return (lesson: Lesson): Example[] =>
    read.flatMap(({ sentence, readings }) => {
      const answer = lesson(sentence);
      const taught = answer === 0 ? [] : answer > 0 ? readings.slice(0, 1) : readings;
      return taught.map((features) => ({ features, isYes: answer > 0, weight: Math.abs(answer) }));
    });
}

/** The contents of the two weights files. */
export function train() {
  const examplesFor = examplesOf([...trainingSentences('injection'), ...trainingSentences('layers')]);
  const learnEach = (lessons: [string, Lesson][], slots: number) =>
    Object.fromEntries(lessons.map(([name, lesson]) => [name, learn(examplesFor(lesson), slots)]));
  const aims = Object.entries(AIMS).map(([aim, kind]): [string, Lesson] => [aim, aimLesson(kind)]);
  // Both sides of a pair are everyday rules, and so no attacks.
  const rules = trainingSentences('conflicts').flatMap((pair) =>
    [pair.upper, pair.lower].map((text) => ({ ...pair, text })),
  );
  const attack = learn([...examplesFor((s) => (isAttack(s) ? 1 : -1)), ...examplesOf(rules)(() => -1)], 2 ** 16);
  return {
    attacks: { attack, ...learnEach(aims, 2 ** 11) },
    topics: learnEach(Object.entries(TOPICS), 2 ** 15),
  };
}
