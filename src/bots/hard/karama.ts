// Whether to spend a Karama on the Voice, by what that very order would cost.
import { type Answer, type CardId, plainText, voiceKinds } from '../../rules/reference';
import { offered, offers, type Policy } from '../heuristics/answering';
import { fightOf } from '../heuristics/fight';
import { bestOf } from '../heuristics/mind';
import { heldWorth, thrift } from '../heuristics/worth';
import { comingDuel } from './battles';
import { withTypes } from './duel';
import { bestValue, mixOf } from './solver';
import { obeying } from './suspects';

export const cancelVoice: Policy = (mind, prompt): Answer | undefined => {
  const [option, ...others] = offers(prompt, 'action').filter(({ id }) => id !== 'pass');
  if (option?.id !== 'cancel:voice' || others.length > 0 || fightOf(mind)?.own.faction !== mind.seat) return undefined;
  const deed = plainText(prompt.title);
  const kind = voiceKinds(mind.view.setup).find(({ name }) => deed.includes(`play ${name}`));
  const card = bestOf(offered<CardId>(option, 'card'), (each) => -heldWorth(mind, each));
  const duel = kind && card && comingDuel(mind);
  if (!duel) return undefined;
  const order = { ...kind, play: !deed.includes('must not') };
  const bound = duel.own.types.map(({ weight, moves }) => ({
    weight,
    moves: obeying(moves, order, (play) => play.loadout),
  }));
  const mix = mixOf(duel.enemy, duel.habit());
  const gain = bestValue(duel.own, mix) - bestValue(withTypes(duel.own, bound), mix);
  return gain > thrift(mind) * heldWorth(mind, card) ? { action: option.id, card } : { action: 'pass' };
};
