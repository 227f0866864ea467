/** The first few of a list that may be as long as the class. */
export function listSome(items: string[], most = 5): string {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join("; ") + more;
}
