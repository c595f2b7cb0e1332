import type { Command } from './command';
export const expandCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
