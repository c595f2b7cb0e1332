import type { Feature } from './feature';

export const upkeepFeature: Feature = {};
