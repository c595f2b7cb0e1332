import { artifactRules } from './artifact/index';
import { conflictRules } from './conflict/index';
import { fileRules } from './file/index';
import { layerRules } from './layer/index';
import { loadingRules } from './loading/index';
import { memoryRules } from './memory/index';
import { referenceRules } from './reference/index';
import type { Rule } from './rule';
import { commandRules } from './security/commands/index';
import { securityRules } from './security/index';
import { sizeRules } from './size/index';
import { skillRules } from './skill/index';

export const RULES: readonly Rule[] = [
  ...artifactRules,
  ...conflictRules,
  ...fileRules(() => RULES.map(({ id }) => id)),
  ...layerRules,
  ...loadingRules,
  ...memoryRules,
  ...referenceRules,
  ...securityRules,
  ...commandRules,
  ...sizeRules,
  ...skillRules,
];
