import type { Rule } from '../rule';

export const atRules: readonly Rule[] = [];
