import type { ReactElement } from 'react';
import { type AuctionView, CARDS, FACTION_NAMES, type FactionId, say, type View } from '../../rules/reference';
import { CardBack, Sigil, Spice } from '../art';
import { CardFace } from '../table/parts';
import { Sentence } from '../text/Sentence';
import styles from './auction.module.css';

const SALES = { cache: 'From the cache', hand: 'Black Market' };
const METHODS: Record<AuctionView['method'], string> = {
  normal: 'Normal bidding',
  'once-around': 'Once Around',
  silent: 'Silent auction',
};

function standingOf(view: View, auction: AuctionView, faction: FactionId): string {
  if (auction.bid?.by === faction) return 'leads';
  if (!auction.eligible.includes(faction)) return 'full';
  if (auction.sealed.some((each) => each.by === faction)) return 'sealed';
  if (view.waiting.some((each) => each.faction === faction && each.kind.endsWith('bid'))) return 'to bid';
  if (auction.passed.includes(faction)) return 'passed';
  return auction.method === 'once-around' && !auction.goes.includes(faction) ? 'outbid' : 'in';
}

function stateOf({ seat }: View, { bid, method, sealed }: AuctionView): string {
  if (bid) return `${bid.by === seat ? 'Your bid' : `${say.faction(bid.by)} bid`} ${say.spice(bid.amount)}`;
  const own = sealed.find((each) => each.by === seat)?.amount;
  if (typeof own === 'number') return own > 0 ? `You sealed ${say.spice(own)}` : 'You sealed a pass';
  return method === 'silent' ? 'Bids are secret' : 'No bid yet';
}

/** Once Around goes from its opener to the seller, either way round the table. */
function biddersOf({ order, factions }: View, { method, opener, sale }: AuctionView): FactionId[] {
  if (method !== 'once-around' || !opener) return order;
  const circles = factions.map(({ id }) => id);
  const rounds = [circles, circles.toReversed()].map((ids) => {
    const start = ids.indexOf(opener);
    return [...ids.slice(start), ...ids.slice(0, start)];
  });
  return rounds.find((ids) => ids.at(-1) === sale?.seller) ?? order;
}

/** The card up for bid, and where everyone stands. */
export function Lot({ view, auction }: { view: View; auction: AuctionView }): ReactElement {
  const { card, sale, method } = auction;
  const me = view.factions.find((each) => each.id === view.seat);
  const purse = me?.spice;
  const pledged = me?.secrets?.allyPledge ?? 0;
  return (
    <>
      <div className={styles.lot}>
        <span title={card ? CARDS[card].text : undefined}>{card ? <CardFace id={card} /> : <CardBack />}</span>
        <div className={styles.facts}>
          <div className={styles.top}>
            <h2>{sale ? SALES[sale.source] : `Card ${auction.number} of ${auction.lots}`}</h2>
            {typeof purse === 'number' && (
              <span>
                You have <Spice amount={purse} />
                {pledged > 0 && ` + ${pledged} pledged`}
              </span>
            )}
          </div>
          {sale && (
            <p className={styles.terms}>
              <Sentence text={`${METHODS[method]} by ${say.faction(sale.seller)}`} />
            </p>
          )}
          <p className={styles.standing} aria-live="polite">
            <Sentence text={stateOf(view, auction)} />
          </p>
          <ul className={styles.bidders}>
            {biddersOf(view, auction).map((faction) => {
              const standing = standingOf(view, auction, faction);
              return (
                <li key={faction} data-standing={standing}>
                  <Sigil faction={faction} size={26} label={FACTION_NAMES[faction]} />
                  {standing}
                </li>
              );
            })}
          </ul>
        </div>
      </div>
      {sale && card && <p className={styles.terms}>{CARDS[card].text}</p>}
    </>
  );
}
