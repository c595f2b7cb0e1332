import { claudeCode } from './claude-code';
import { codex } from './codex';
import type { Driver } from './driver';
import { geminiCli } from './gemini-cli';
import { openCode } from './opencode';

export const DRIVERS: readonly Driver[] = [claudeCode, codex, geminiCli, openCode];
