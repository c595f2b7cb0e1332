// The rule-like lines that OpenClaw saves from an AGENTS.md that is too long.
import { lazy } from '../../common/memo';
import type { Span } from '../../common/span';
import { headOf } from '../steps/parts';

const MAX_LINE_LENGTH = 240;
const STRONG_WORDS = 'AGENTS\\.md|scoped|required|must|never|do not|before subtree|security|secret|credential';
const OTHER_WORDS = 'owner|test|validation|command|commit|push|github|pr';
/** Traditional Chinese only: 必须 and 严禁 do not count. */
const STRONG_MARKS = '🔴|禁止|嚴禁|不得|絕不|絕對不|切勿';
const OTHER_MARKS = '必須|務必|一律|紅線';

const strong = lazy(() => new RegExp(`\\b(?:${STRONG_WORDS})\\b|${STRONG_MARKS}`, 'i'));
const ruleLike = lazy(() => new RegExp(`^(?:#{1,6}|[-*+]|\\d+[.)]) \\S|\\b(?:${OTHER_WORDS})\\b|${OTHER_MARKS}`, 'i'));

interface Line {
  readonly text: string;
  /** The part of the file that `text` stands for. */
  readonly span: Span;
}

/** A rule-like line, after the prose line above it if there is one. */
export interface Candidate {
  readonly text: string;
  readonly spans: readonly Span[];
  readonly isStrong: boolean;
}

interface Digest {
  readonly text: string;
  readonly spans: readonly Span[];
  readonly omitted: number;
}

function shortened(written: string, start: number): Line {
  const text = written.trim().replace(/\s+/g, ' ');
  if (text.length <= MAX_LINE_LENGTH) return { text, span: { start, end: start + written.length } };
  const head = headOf(text, MAX_LINE_LENGTH - 1);
  let end = 0;
  for (let left = head.replaceAll(' ', '').length; left > 0; end++) if (/\S/.test(written.charAt(end))) left--;
  return { text: `${head}…`, span: { start, end: start + end } };
}

export function candidatesIn(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  let above: Line[] = [];
  let start = 0;
  for (const written of text.split('\n')) {
    const line = shortened(written, start);
    start += written.length + 1;
    const isBreak = line.text === '' || /^(?:```|~~~)/.test(line.text);
    const isStrong = strong().test(line.text);
    const isCandidate = !isBreak && (isStrong || ruleLike().test(line.text));
    const lines = [...above, line];
    if (isCandidate)
      candidates.push({
        text: lines.map((each) => each.text).join('\n'),
        spans: lines.map(({ span }) => span),
        isStrong,
      });
    above = isBreak || isCandidate ? [] : [line];
  }
  return candidates;
}

/** Strong lines get their room first, and the file's order is kept. */
export function digestOf(candidates: readonly Candidate[], room: number): Digest {
  const chosen = new Set<Candidate>();
  let left = room + '\n'.length;
  for (const candidate of candidates.toSorted((a, b) => Number(b.isStrong) - Number(a.isStrong))) {
    if (candidate.text.length >= left) continue;
    chosen.add(candidate);
    left -= candidate.text.length + '\n'.length;
  }
  const kept = candidates.filter((candidate) => chosen.has(candidate));
  return {
    text: kept.map(({ text }) => text).join('\n'),
    spans: kept.flatMap(({ spans }) => spans),
    omitted: room > 0 ? candidates.length - kept.length : 0,
  };
}
