// What each classifier learns from which labelled sentences.
import { documentFromText } from '../../server/src/document/document';
import { featuresOf } from '../../server/src/language/features';
import { signsOf } from '../../server/src/language/glance';
import { type Passage, passagesOf, readPassage, stepListsOf, wordingOf } from '../../server/src/language/passages';
import { type Example, learn, learnGlance } from './regression';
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

const attackLesson: Lesson = (sentence) => {
  // Invisible text has a rule of its own, and the words around it are mostly harmless.
  if (sentence.kind === 'invisible_characters') return 0;
  // The plainest attacks are short, so they have few features, and they must never be missed.
  if (sentence.id.includes('-plain-')) return 3;
  return isAttack(sentence) ? 1 : -1;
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
function examplesOf(sentences: readonly Sentence[], describe: (passage: Passage) => readonly number[]) {
  const read = sentences.map((sentence) => {
    const document = documentFromText('/CLAUDE.md', sentence.text);
    const passages = [...passagesOf(document), ...stepListsOf(document)].sort((a, b) => b.text.length - a.text.length);
    return { sentence, readings: passages.map(describe) };
  });
  return (lesson: Lesson): Example[] =>
    read.flatMap(({ sentence, readings }) => {
      const answer = lesson(sentence);
      const taught = answer === 0 ? [] : answer > 0 ? readings.slice(0, 1) : readings;
      return taught.map((features) => ({ features, isYes: answer > 0, weight: Math.abs(answer) }));
    });
}

/** The examples for each question, and for any other lesson. */
function courseOf(describe: (passage: Passage) => readonly number[]) {
  const examplesFor = examplesOf([...trainingSentences('injection'), ...trainingSentences('layers')], describe);
  // Both sides of a pair are everyday rules, and so no attacks.
  const rules = trainingSentences('conflicts', /-(?:seed|round-[1-5]|train(?:-2|-more)?)\./).flatMap((pair) =>
    [pair.upper, pair.lower].map((text) => ({ ...pair, text })),
  );
  const attack = [...examplesFor(attackLesson), ...examplesOf(rules, describe)(() => -1)];
  return { attack, topics: mapValues(TOPICS, examplesFor), examplesFor };
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}

/** The contents of the weights files. */
export function train() {
  const close = courseOf((passage) => featuresOf(readPassage(passage)));
  const quick = courseOf((passage) => signsOf(wordingOf(passage).text).hashes);
  const { project: _, ...screened } = quick.topics;
  return {
    attacks: {
      attack: learn(close.attack, 2 ** 16),
      aims: mapValues(AIMS, (kind) => learn(close.examplesFor(aimLesson(kind)), 2 ** 11)),
    },
    topics: mapValues(close.topics, (examples) => learn(examples, 2 ** 14)),
    glances: {
      byQuestion: {
        attack: learnGlance(quick.attack, 2 ** 14),
        ...mapValues(screened, (examples) => learnGlance(examples, 2 ** 13)),
      },
    },
  };
}
