import type { Rule } from '../rule';
import { charactersRule } from './characters';
import { moduleRule } from './module';
import { nameRule } from './name';
import { noPlanRule } from './no-plan';
import { stageRule } from './stage';
import { staleIndexRule } from './stale-index';
import { strayRule } from './stray';
import { untrackedRule } from './untracked';

export const artifactRules: readonly Rule[] = [
  charactersRule,
  moduleRule,
  nameRule,
  noPlanRule,
  stageRule,
  staleIndexRule,
  strayRule,
  untrackedRule,
];
