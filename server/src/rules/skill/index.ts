import type { Rule } from '../rule';

export const skillRules: readonly Rule[] = [];
