// Builds a record from a function for each of its keys, at once or as each is read.

type Parts<Whole, Source> = { [Key in keyof Whole]: (source: Source) => Whole[Key] };

export function buildAll<Whole, Source>(parts: Parts<Whole, Source>, source: Source): Whole {
  const whole: Partial<Whole> = {};
  for (const key in parts) whole[key] = parts[key](source);
  return whole as Whole;
}

/** The getters live on one prototype, so that making a record costs next to nothing. */
export function lazyBuilder<Whole, Source>(parts: Parts<Whole, Source>): (source: Source) => Whole {
  const keys = Object.keys(parts) as (keyof Whole)[];
  class Lazy {
    readonly #built: unknown[] = Array(keys.length);
    readonly #source: Source;

    constructor(source: Source) {
      this.#source = source;
    }

    static {
      keys.forEach((key, at) => {
        const build = parts[key];
        Object.defineProperty(Lazy.prototype, key, {
          enumerable: true,
          get(this: Lazy) {
            // Null is an answer too, so `??=` will not do.
            if (this.#built[at] === undefined) this.#built[at] = build(this.#source);
            return this.#built[at];
          },
        });
      });
    }
  }
  return (source) => new Lazy(source) as Whole;
}
