import type { Monorepo } from '../random/monorepo';
import { type Case, type Expectation, ROOT } from '../recording';

/** One run of an agent. In all its text the case's folder is written `${ROOT}`. */
export interface Session<Turn = unknown> {
  readonly tree: Case;
  /** The requests that reached the mock: the first, then one after each read. */
  readonly turns: readonly Turn[];
  readonly output: string;
  /** The text of a file of the case, through links. */
  sourceOf(path: string): string | undefined;
}

/** How to install, start and answer one agent, and how to read its requests. */
export interface Driver<Turn = unknown> {
  readonly id: string;
  readonly package: string;
  /** From `node_modules`. */
  readonly executable: string;
  launch(url: string, caseEnv: Record<string, string>): { args: string[]; env: Record<string, string> };
  isTurn(url: string, body: string): boolean;
  /** Server-sent events that ask for a read of `file`, or say a last word. */
  reply(file: string | undefined, turn: number): (string | Record<string, unknown>)[];
  /** `bare` is the first request in an empty project. It shows what is the agent's own. */
  read(session: Session<Turn>, bare: Turn): Expectation;
  /** Adds this agent's files to a random tree. */
  furnish(repo: Monorepo): void;
}

export const PROMPT = 'RECORDER_PROMPT';

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

export const inCase = (path: string) => path.replace(`${ROOT}/`, '');

interface SentSkill {
  readonly name: string;
  readonly description: string;
  readonly file: string;
}

export function skillsInXml(text: string): SentSkill[] {
  const skill = /<skill>\s*<name>(.*?)<\/name>\s*<description>(.*?)<\/description>\s*<location>(.*?)<\/location>/gs;
  return Array.from(text.matchAll(skill), ([, name = '', description = '', file = '']) => ({
    name,
    description,
    file,
  }));
}

/** Leaves out the skills that come with the agent. */
export function ownSkills(sent: readonly SentSkill[], builtIn: readonly SentSkill[]): Omit<Expectation, 'loaded'> {
  const own = sent.filter(({ name, file }) => file.startsWith(ROOT) && !builtIn.some((skill) => skill.name === name));
  return {
    skills: own.map(({ name }) => name).sort(),
    skillFiles: own.map(({ name, file, description }) => ({
      name,
      path: inCase(file),
      descriptionChars: description.length,
    })),
  };
}
