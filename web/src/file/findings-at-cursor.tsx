export function FindingsAtCursor() {
  return null;
}
