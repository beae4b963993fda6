/** The text of a string, or of a list of parts. */
export function textOf(content) {
  return typeof content === 'string' ? content : (content ?? []).flatMap(({ text }) => text ?? []).join('\n');
}
