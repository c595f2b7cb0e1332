import type { Rule } from '../../rule';
import { permissionBypass } from './permission-bypass';
import { downloadAndRun, wipingCommand } from './risky-commands';

export const commandRules: readonly Rule[] = [downloadAndRun, wipingCommand, permissionBypass];
