import type { Rule } from '../rule';
import { configRule } from './config';
import { encoding } from './encoding';
import { frontMatter } from './front-matter';
import { globLimit, longPatternList } from './glob-limit';
import { importLimit } from './import-limit';
import { limit, tooManyFiles } from './limit';
import { suppressionRule } from './suppression';
import { unclosedFence } from './unclosed-fence';
import { unreadable } from './unreadable';

/** Two of these check the rule ids that users write, so they are given the whole list. */
export function fileRules(ruleIds: () => readonly string[]): readonly Rule[] {
  return [
    unreadable,
    encoding,
    limit,
    importLimit,
    globLimit,
    longPatternList,
    tooManyFiles,
    frontMatter,
    unclosedFence,
    configRule(ruleIds),
    suppressionRule(ruleIds),
  ];
}
