// A card that answers an event is an option of `react`, and one that changes a shipment or a placing is an option of that prompt.
export const PROMPTS = {
  /** action: keep | draw → own: keep | redraw */
  'draw-nexus-card': 'to decide on drawing a Nexus card',
  /** `leader-<n>` for each card to give up */
  'return-traitors': 'to choose which Traitor cards to give up',
  /** action: stay | ride → from → to → forces */
  'distant-ride': 'to decide on a worm ride',
} as const;

export const ACTIONS = [
  /** action: `nexus:<effect>` → the effect's own fields */
  'nexus-card',
] as const;
