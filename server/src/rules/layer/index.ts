import type { Rule } from '../rule';
import { datedStatus } from './dated-status';
import { implementationDetail } from './implementation-detail';
import { personalTaste } from './personal-taste';
import { procedure } from './procedure';
import { projectFact } from './project-fact';
import { ruleInMemory } from './rule-in-memory';

export const layerRules: readonly Rule[] = [
  datedStatus,
  implementationDetail,
  personalTaste,
  procedure,
  projectFact,
  ruleInMemory,
];
