// A board as a code, so that a link to a round does not show its letters.

// The quotation marks of JSON tell a whole code from one that was cut short.
export function encode(board) {
  const bytes = new TextEncoder().encode(JSON.stringify(board));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The board, or null if this is not a code. */
export function decode(code) {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const board = JSON.parse(new TextDecoder().decode(bytes));
    return typeof board === "string" ? board : null;
  } catch {
    return null;
  }
}
