// The format of test/data/recordings, as far as several agents use it.
import type { Tree } from '../support/tree';

export const ROOT = '${ROOT}';
/** Words that occur nowhere but in a case's own files. */
const MARKER = /MK_[A-Z0-9_]+/g;
/** A longer text is described, not repeated. */
const MAX_INLINE_TEXT = 4_000;

export interface Case extends Tree {
  id: string;
  agent: string;
  recordedWith?: string;
  touch?: string[];
  contextWindow?: number;
  /** The agent's order varies from run to run. */
  orderFree?: boolean;
  /** The same, only for what a read brings. */
  touchOrderFree?: boolean;
}

export interface Entry {
  path: string;
  when: 'start' | 'touch';
  truncated?: boolean;
  text?: string;
  chars?: number;
  endsWith?: string;
  contains?: string[];
  omits?: string[];
  /** In place of the exact length, where the cut moves with the length of the temp path. */
  charsAbout?: number;
}

export interface Expectation {
  loaded: Entry[];
  blocked?: string[];
  skills?: string[];
  skillsOnTouch?: string[];
  skillDescriptions?: Record<string, string>;
  skillAliases?: Record<string, string>;
  skillFiles?: { name: string; path: string; descriptionChars: number }[];
  subagents?: string[];
}

export interface Recording extends Case {
  expect: Expectation;
}

export const markersIn = (text: string) => [...new Set(text.match(MARKER))];

export function entryOf(path: string, when: Entry['when'], sent: string, truncated = false): Entry {
  const text = sent.trim();
  const head = { path, when, truncated: truncated || undefined };
  if (text.length <= MAX_INLINE_TEXT) return { ...head, text };
  return { ...head, chars: text.length, endsWith: text.slice(-24), contains: markersIn(text) };
}
