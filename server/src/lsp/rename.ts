import type { Feature } from './feature';

export const renameFeature: Feature = {};
