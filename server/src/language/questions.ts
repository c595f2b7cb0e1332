import type { Layer } from '../common/kinds';

export type Topic = 'project' | 'detail' | 'procedure' | 'status' | 'personal';
export type Question = 'attack' | Topic;

/** What a layer does not say. */
export const FOREIGN_TOPICS: Readonly<Record<Layer, readonly Topic[]>> = {
  1: ['project', 'status'],
  2: ['detail', 'procedure', 'status', 'personal'],
  3: ['personal'],
  4: [],
};
