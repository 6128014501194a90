import type { ReactElement } from 'react';
import { type AuctionView, CARDS, FACTION_NAMES, type FactionId, say, type View } from '../../rules/reference';
import { CardBack, Sigil, Spice } from '../art';
import { Sentence } from '../text/Sentence';
import styles from './auction.module.css';
import { CardFace } from './pieces';

const SALES = { cache: 'From the cache', hand: 'Black Market' };

function standingOf(view: View, auction: AuctionView, faction: FactionId): string {
  if (auction.bid?.by === faction) return 'leads';
  if (!auction.eligible.includes(faction)) return 'full';
  if (auction.sealed.some((each) => each.by === faction)) return 'sealed';
  if (view.waiting.some((each) => each.faction === faction && each.kind.endsWith('bid'))) return 'to bid';
  return auction.passed.includes(faction) ? 'passed' : 'in';
}

/** The card up for bid, and where everyone stands. */
export function Lot({ view, auction }: { view: View; auction: AuctionView }): ReactElement {
  const { card, bid } = auction;
  const me = view.factions.find((each) => each.id === view.seat);
  const purse = me?.spice;
  const pledged = me?.secrets?.allyPledge ?? 0;
  return (
    <div className={styles.lot}>
      <span title={card ? CARDS[card].text : undefined}>{card ? <CardFace card={card} /> : <CardBack />}</span>
      <div className={styles.facts}>
        <div className={styles.top}>
          <h2>{auction.sale ? SALES[auction.sale.source] : `Lot ${auction.number} of ${auction.lots}`}</h2>
          {typeof purse === 'number' && (
            <span>
              You have <Spice amount={purse} />
              {pledged > 0 && ` + ${pledged} pledged`}
            </span>
          )}
        </div>
        <p className={styles.standing} aria-live="polite">
          {bid ? (
            <Sentence
              text={`${bid.by === view.seat ? 'Your bid' : `${say.faction(bid.by)} bid`} ${say.spice(bid.amount)}`}
            />
          ) : (
            'No bid yet'
          )}
        </p>
        <ul className={styles.bidders}>
          {view.order.map((faction) => {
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
  );
}
