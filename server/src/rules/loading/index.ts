import type { Rule } from '../rule';
import { blocked } from './blocked';
import { emptyScope } from './empty-scope';
import { misreadFrontMatter, misreadScope, settings } from './faults';
import { sentTwice } from './sent-twice';
import { shadowed } from './shadowed';
import { subfolderImport } from './subfolder-import';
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
];
