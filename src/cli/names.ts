import { InvalidArgumentError } from 'commander';
import { idSpelt } from '../rules/spelling';

/** `idSpelt` for a flag's value, so that a misspelling counts as a wrong call. */
export function idFrom<Id extends string>(...given: Parameters<typeof idSpelt<Id>>): Id {
  try {
    return idSpelt(...given);
  } catch (error) {
    throw error instanceof RangeError ? new InvalidArgumentError(error.message) : error;
  }
}
