import type { Feature } from './feature';

export const referencesFeature: Feature = {};
