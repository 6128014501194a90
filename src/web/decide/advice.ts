import { create } from 'zustand';
import type { Suggestion } from '../../protocol';
import type { FactionId } from '../../rules/reference';

/** A suggestion, or why there is none, for the form of that seat's prompt to take up. */
export type Advice = { seat: FactionId; prompt: string } & ({ suggestion: Suggestion } | { failure: string });

export const useAdvice = create<{ advice: Advice | null }>(() => ({ advice: null }));
