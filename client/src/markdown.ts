/** `MarkdownString.appendText` would do, but it also makes every space unbreakable. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
