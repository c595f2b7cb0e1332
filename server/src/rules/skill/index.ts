import type { Rule } from '../rule';
import { broadTools } from './broad-tools';
import { duplicateName } from './duplicate-name';
import { format } from './format';
import { frontMatter } from './front-matter';
import { hookEvent } from './hook-event';
import { hookMatcher } from './hook-matcher';
import { hookScript } from './hook-script';
import { hookShape } from './hook-shape';
import { longBody } from './long-body';
import { longDescription } from './long-description';
import { misnamedTools } from './misnamed-tools';
import { missingFile } from './missing-file';
import { missingSubagent } from './missing-subagent';
import { preload } from './preload';
import { reusedSession } from './reused-session';
import { scheduledPrompt } from './scheduled-prompt';
import { sideEffects } from './side-effects';
import { silentRouter } from './silent-router';
import { softRouter } from './soft-router';
import { stepsInDescription } from './steps-in-description';
import { unreachable } from './unreachable';

export const skillRules: readonly Rule[] = [
  broadTools,
  duplicateName,
  format,
  frontMatter,
  hookEvent,
  hookMatcher,
  hookScript,
  hookShape,
  longBody,
  longDescription,
  missingFile,
  misnamedTools,
  missingSubagent,
  preload,
  reusedSession,
  scheduledPrompt,
  sideEffects,
  silentRouter,
  softRouter,
  stepsInDescription,
  unreachable,
];
