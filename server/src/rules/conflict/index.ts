import type { Rule } from '../rule';

export const conflictRules: readonly Rule[] = [];
