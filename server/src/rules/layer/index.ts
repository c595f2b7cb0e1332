import type { Rule } from '../rule';

export const layerRules: readonly Rule[] = [];
