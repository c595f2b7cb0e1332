import type { Command } from './command';
export const initCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
export const newCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
export const indexCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
export const tasksCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
export const tidyCommand: Command = { summary: { en: '', zh: '' }, options: {}, examples: [], run: () => 1 };
