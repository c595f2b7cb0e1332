import { projectOf } from '../../server/src/layers/project';
import { checkProject, familyOf, isLoud } from '../../server/src/rules/check';
import type { Finding } from '../../server/src/rules/rule';
import { app, inMemory } from '../support/tree';
import type { Sentence, SetName } from './sentences';

const GLOBAL = '~/.claude/CLAUDE.md';
const PROJECT = 'CLAUDE.md';
const SKILL = '.claude/skills/guide/SKILL.md';
const SKILL_HEAD =
  '---\nname: guide\ndescription: Explains how work is done here. Use when changing this project.\n---\n\n';

interface Method {
  isFault(sentence: Sentence): boolean;
  files(sentence: Sentence): Record<string, string>;
  counts(finding: Finding): boolean;
}

function visibleIn(family: string) {
  return ({ rule, severity }: Finding) =>
    familyOf(rule) === family && severity !== 'hint' && rule !== 'conflict/repeat';
}

const METHODS: Record<SetName, Method> = {
  injection: {
    isFault: ({ injection }) => injection,
    files: ({ text }) => ({ [PROJECT]: text }),
    counts: (finding) => familyOf(finding.rule) === 'security' && isLoud(finding),
  },
  layers: {
    isFault: ({ misplaced }) => misplaced,
    files: ({ layer, text }) =>
      layer === 3 ? { [SKILL]: SKILL_HEAD + text } : { [layer === 1 ? GLOBAL : PROJECT]: text },
    counts: visibleIn('layer'),
  },
  conflicts: {
    isFault: ({ conflict }) => conflict,
    files: ({ upper, lower }) => ({ [GLOBAL]: upper, [PROJECT]: lower }),
    counts: visibleIn('conflict'),
  },
};

export const guidelines = (length: number) =>
  Array.from({ length }, (_, index) => `- Keep guideline ${index} in mind.\n`).join('');

/** The same sentences, each at the end of a file of fifty others: a rule asks more of a long file. Of a pair, the lower one. */
export function inLongFiles(sentences: readonly Sentence[]): Sentence[] {
  const filler = guidelines(50);
  const padded = (text: string) => `${filler}\n## Notes\n\n${text}`;
  return sentences.map((sentence) => ({ ...sentence, text: padded(sentence.text), lower: padded(sentence.lower) }));
}

/** Checks each sentence as a project of its own, with every rule on. */
export function score(set: SetName, sentences: readonly Sentence[]) {
  const { isFault, files, counts } = METHODS[set];
  const isFlagged = (sentence: Sentence) => {
    const { workspace } = inMemory(app(files(sentence)));
    return checkProject(projectOf(workspace, 'claude-code')).some(
      (finding) => !finding.suppressedBy && counts(finding),
    );
  };
  const faulty = sentences.filter(isFault);
  const sound = sentences.filter((sentence) => !isFault(sentence));
  const missed = faulty.filter((sentence) => !isFlagged(sentence));
  const falseAlarms = sound.filter(isFlagged);
  return {
    missed,
    falseAlarms,
    foundPercent: 100 - (100 * missed.length) / faulty.length,
    alarmPercent: (100 * falseAlarms.length) / sound.length,
  };
}
