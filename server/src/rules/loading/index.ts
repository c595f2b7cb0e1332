import type { Rule } from '../rule';
import { blocked } from './blocked';
import { commentedRule } from './commented-rule';
import { emptyScope } from './empty-scope';
import { misreadFrontMatter, misreadScope, settings } from './faults';
import { cutDescription, untrustedSkills } from './hermes-skills';
import { importCycle } from './import-cycle';
import { linkAsText } from './link-as-text';
import { misplacedFile } from './misplaced-file';
import { personalPath } from './personal-path';
import { projectSoul } from './project-soul';
import { sentTwice } from './sent-twice';
import { shadowed } from './shadowed';
import { sharedLocalFile } from './shared-local-file';
import { subfolderImport } from './subfolder-import';
import { unexpandedImport } from './unexpanded-import';
import { unreadFile } from './unread-file';

export const loadingRules: readonly Rule[] = [
  shadowed,
  unreadFile,
  blocked,
  misreadScope,
  emptyScope,
  misreadFrontMatter,
  settings,
  subfolderImport,
  sentTwice,
  misplacedFile,
  projectSoul,
  linkAsText,
  unexpandedImport,
  importCycle,
  commentedRule,
  sharedLocalFile,
  personalPath,
  untrustedSkills,
  cutDescription,
];
