const NUMBERED = /(?:^|[\s:：，。;；(（])(?:step |第|步骤 ?)?([1-3一二三])(?:[.)）](?!\d)|[、:：步])|([①②③])/gi;
const SEQUENCE_WORD =
  /(?<![\w-])(?:first|then|next|afterwards|after that|finally|lastly)\b(?![.-]\w)|首先|(?<![优事预领])先|然后|接着|随后|[，,；]再|最后/gi;

/** Whether a short text lays out a procedure: three numbered steps, or three words of sequence. */
export function hasSteps(text: string): boolean {
  const numbers = new Set(Array.from(text.matchAll(NUMBERED), (match) => match[1] ?? match[2]));
  return numbers.size >= 3 || (text.match(SEQUENCE_WORD)?.length ?? 0) >= 3;
}
