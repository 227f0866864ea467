export function isInGitHubActions(): boolean {
  return process.env.GITHUB_ACTIONS === "true";
}

/** GitHub's runner obeys a line that starts with `::` or holds `##[`, whoever printed it. */
export function withCommandsStopped(text: string): string {
  if (!isInGitHubActions() || !/::|##\[/.test(text)) return text;
  const token = crypto.randomUUID();
  return `::stop-commands::${token}\n${text}::${token}::\n`;
}

export function workflowCommand(
  name: "error" | "warning" | "notice",
  properties: Record<string, string | number>,
  message: string,
): string {
  const encode = (text: string, special: RegExp): string =>
    text.replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(
    ([key, value]) => `${key}=${encode(String(value), /[%\r\n:,]/g)}`,
  );
  return `::${name} ${list.join(",")}::${encode(message, /[%\r\n]/g)}\n`;
}
