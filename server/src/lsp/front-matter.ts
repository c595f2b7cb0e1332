import type { Feature } from './feature';

export const frontMatterFeature: Feature = {};
