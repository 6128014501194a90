// Plays like `medium`, but never buys a card once it holds two.
//   kanly arena --a ./thrifty-bot.mjs --b medium --games 100

/** @type {import('kanly').Bot} */
export default function thrifty(view, { prompt, suggest }) {
  const { hand } = view.factions.find(({ id }) => id === view.seat).secrets;
  if (prompt.kind === 'bid' && hand.length >= 2) return { prompt: prompt.id, answer: prompt.fallback };
  return suggest('medium');
}
