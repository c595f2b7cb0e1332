import type { Extension } from './extension';

export function registerReferences(_extension: Extension): void {}
