import type { Extension } from './extension';

export function registerUpkeep(_extension: Extension): void {}
