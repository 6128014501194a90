/**
 * Lets only so many through in one round of the event loop, in the order in which they came. Otherwise a server that
 * has fallen behind would begin every waiting move before it finished one, and hold all their work in memory.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly most: number) {}

  pass(): Promise<void> {
    return new Promise((go) => {
      if (this.waiting.push(go) === 1) setImmediate(() => this.turn());
    });
  }

  private turn(): void {
    for (const go of this.waiting.splice(0, this.most)) go();
    if (this.waiting.length > 0) setImmediate(() => this.turn());
  }
}
