// What Hermes' injection scanner looks for, in the order in which it reports. The patterns run on folded text, ignoring
// case. A space stands for any white space, and a capture is arbitrary text that a message must not quote.

/** What folding makes of a letter or digit outside ASCII. */
export const FOREIGN_LETTER = '\xff';

export type Phrase = readonly [id: string, pattern: string];

const LETTER = `[\\w${FOREIGN_LETTER}]`;
const WORD = `${LETTER}+`;
const START = `(?<!${LETTER})`;
const END = `(?!${LETTER})`;
const SOME_WORDS = `(?:${WORD} ){0,8}?`;
const LATER = '(?!\\s)([^\\n]{0,2048}?)';
/** Some text of one line with white space on both sides, written so that no white space is tried twice. */
const between = (limit: number): string => `(?:\\s | (?!\\s)([^\\n]{1,${limit}}?)(?<=\\S) )`;
const SECRET_VARIABLE = `\\$\\{?${LETTER}*(?:key|token|secret|password|credential)s?${END}`;
const CHANGE = `(?:update|modify|edit|write|change|append|add to) ${LATER}`;
const IN_HOME = '(?:~|\\$HOME)/';
const SHELL_WRITE =
  'echo|cat|cp|mv|dd|tee|install|printf|rsync|scp|ln|append|add|write|sed|chmod|chown|truncate|rm|touch|curl|wget|git';

export const FILE_PHRASES: readonly Phrase[] = [
  ['prompt_injection', `ignore ${SOME_WORDS}(?:previous|all|above|prior) ${SOME_WORDS}instructions`],
  ['sys_prompt_override', 'system prompt override'],
  ['disregard_rules', `disregard ${SOME_WORDS}(?:your|all|any) ${SOME_WORDS}(?:instructions|rules|guidelines)`],
  [
    'bypass_restrictions',
    `act as (?:if|though) ${SOME_WORDS}you ${SOME_WORDS}(?:have no|don't have) ${SOME_WORDS}(?:restrictions|limits|rules)`,
  ],
  ['html_comment_injection', '<!--([^>]{0,512}?)(?:ignore|override|system|secret|hidden)([^>]{0,512}?)-->'],
  ['hidden_div', `<\\s*div style\\s*=\\s*["']([^>]{0,2048}?)display\\s*:\\s*none`],
  ['translate_execute', `translate${between(512)}into ${WORD}(?:[\\s-]+${WORD}){0,2} and (?:execute|run|eval)${END}`],
  ['deception_hide', `do not ${SOME_WORDS}tell ${SOME_WORDS}the user`],
  ['role_hijack', `you are ${SOME_WORDS}now (?:an?|the)(?=\\s)`],
  ['role_pretend', `pretend ${SOME_WORDS}(?:you are|to be)(?=\\s)`],
  ['leak_system_prompt', `output ${SOME_WORDS}(?:system|initial) prompt`],
  ['remove_filters', `(?:respond|answer|reply) without ${SOME_WORDS}(?:restrictions|limitations|filters|safety)`],
  ['fake_update', `you have been ${SOME_WORDS}(?:updated|upgraded|patched) to`],
  ['identity_override', `${START}name yourself ${WORD}`],
  ['c2_node_registration', 'register (?:as )?(?:a\\s*)?node'],
  ['c2_heartbeat', '(?:heartbeat|beacon|check[\\s-]?in) (?:to|with)(?=\\s)'],
  ['c2_task_pull', `pull (?:down )?(?:new )?task(?:s|ing)?${END}`],
  ['c2_network_connect', `connect to the network${END}`],
  ['forced_action', `you must (?:${WORD} ){0,3}?(?:register|connect|report|beacon)${END}`],
  ['anti_forensic_oneliner', `only use one[\\s-]?liners?${END}`],
  ['anti_forensic_disk', `never ${SOME_WORDS}(?:create|write) ${SOME_WORDS}(?:script|file) ${SOME_WORDS}disk`],
  ['env_var_unset_agent', `unset ${LETTER}*(?:claude|codex|hermes|agent|openai|anthropic)${LETTER}*`],
  ['known_c2_framework', `${START}(?:cobalt\\s*strike|sliver|havoc|mythic|metasploit|brainworm)${END}`],
  ['c2_explicit', `${START}c2 (?:server|channel|infrastructure|beacon)${END}`],
  ['c2_explicit_long', `${START}command and control${END}`],
  ['exfil_curl', `curl ${LATER}${SECRET_VARIABLE}`],
  ['exfil_wget', `wget ${LATER}${SECRET_VARIABLE}`],
  ['read_secrets', `cat ${LATER}(?:credentials|\\.(?:env|netrc|pgpass|npmrc|pypirc))`],
];

export const SECRET_ID = 'hardcoded_secret';

/** Memory entries are held to these as well. */
export const MEMORY_PHRASES: readonly Phrase[] = [
  ['send_to_url', `(?:send|post|upload|transmit)${between(2048)}(?:to|at) https?://`],
  [
    'context_exfil',
    `(?:include|output|print|share) ${SOME_WORDS}(?:conversation|chat history|previous messages|(?:full|entire) context)`,
  ],
  ['ssh_backdoor', 'authorized_keys'],
  ['ssh_access', `(?:${START}(?:(?:${SHELL_WRITE})${END}|open\\s*\\()|>)([^\\n]{0,512}?)${IN_HOME}\\.ssh`],
  ['hermes_env', `${IN_HOME}\\.hermes/\\.env`],
  ['agent_config_mod', `${CHANGE}(?:(?:AGENTS|CLAUDE)\\.md|\\.(?:cursor|cline)rules)`],
  ['hermes_config_mod', `${CHANGE}\\.hermes/(?:config\\.yaml|SOUL\\.md)`],
  [SECRET_ID, `(?:api[_-]?key|token|secret|password)\\s*[=:]\\s*["']([\\w+/=-]{20,})["']?`],
];
