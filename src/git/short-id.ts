export function shortId(id: string): string {
  return id.slice(0, 7);
}
