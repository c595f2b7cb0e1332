import type { Rule } from '../rule';

export const memoryRules: readonly Rule[] = [];
