/** A program and its input go in the fragment, which no server is sent. */
const IN_FRAGMENT = ["code", "input", "call"];

/** The query and the fragment that stand for these parameters. */
export function addressOf(parameters: Record<string, string> | string[][]): string {
  const entries = [...new URLSearchParams(parameters)];
  const part = (mark: string): string => {
    const own = entries.filter(([name]) => IN_FRAGMENT.includes(name) === (mark === "#"));
    return own.length > 0 ? `${mark}${new URLSearchParams(own)}`.replaceAll("%2C", ",") : "";
  };
  return part("?") + part("#");
}
