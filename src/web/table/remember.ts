/** Small conveniences that outlive a refresh. A browser that refuses storage simply goes without them. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`kanly:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`kanly:${key}`, value);
  } catch {
    // Nothing of the game depends on it.
  }
}
