import type { Rule } from '../rule';

export const artifactRules: readonly Rule[] = [];
