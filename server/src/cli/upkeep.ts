export { indexCommand, newCommand, tasksCommand } from './upkeep-artifacts';
export { initCommand } from './upkeep-init';
export { tidyCommand } from './upkeep-tidy';
