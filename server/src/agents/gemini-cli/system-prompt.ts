import { isPart, type Outcome } from '../steps/outcomes';

/** Gemini CLI leaves at most one blank line in a row in its system prompt. */
export function inSystemPrompt(text: string): string {
  return text.replace(/\n{3,}/g, '\n\n');
}

export function asSystemPrompt(outcome: Outcome): Outcome {
  if (!isPart(outcome)) return outcome;
  const { text, framed } = outcome;
  return { ...outcome, text: inSystemPrompt(text), framed: framed && (() => inSystemPrompt(framed())) };
}
