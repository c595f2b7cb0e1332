import type { Message } from '../common/message';

/** The command could not run. It is printed without a stack, and the exit code is 2. */
export class UsageError extends Error {
  constructor(readonly explanation: Message) {
    super(explanation.en);
  }
}
