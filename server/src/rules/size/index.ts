import type { Rule } from '../rule';

export const sizeRules: readonly Rule[] = [];
