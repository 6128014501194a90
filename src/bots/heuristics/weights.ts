/** The numbers that steer play. A worth is in the unit of one spice to a faction that is short of it. */
export const WEIGHTS = {
  // What things are worth

  /** Winning the game. */
  victory: 70,
  /** An ordinary force. */
  force: 0.85,
  /** A starred force in the Advanced game, in ordinary ones. */
  elite: 1.8,
  /** Any spice. */
  spice: 0.1,
  /** Added for each of the first 24. */
  spiceTo24: 0.2,
  /** Added again for each of the first 12. */
  spiceTo12: 0.25,
  /** Added again for each of the first 5. */
  spiceTo5: 0.45,
  /** The part of their worth that savings have in the last turn. */
  lastTurnThrift: 0.15,
  /** Any leader. */
  leader: 1,
  /** Each point of a leader's strength. */
  leaderStrength: 0.7,
  /** The first weapon of a hand, or its first defense. */
  firstArm: 5,
  /** One of a kind that the hand lacks. */
  otherArm: 3,
  /** One of a kind that it has. */
  spareArm: 1,
  /** A Worthless card that only takes up room. */
  worthless: -1.5,
  /** A Karama. */
  karama: 4,
  /** Multiplies the worth of every other special card. */
  specialCards: 1,
  /** A stronghold. */
  stronghold: 13,
  /** Added to that, little by little, until the last turn. */
  lateStronghold: 5,
  /** Added for Arrakeen or Carthag in the Advanced game. */
  city: 4,
  /** Added for a sietch that decides the Fremen's or the Guild's special victory. */
  lastSietch: 6,
  /** The part of its worth that ground has in the last turn, if somebody will win by default. */
  lastGround: 1,

  // Bidding

  /** The spice kept back for a shipment. */
  shipmentReserve: 4,
  /** The spice kept back to support a battle. */
  battleReserve: 2,
  /** The part of a card's worth that it bids when it is poor. */
  bidShare: 0.8,
  /** The spice in hand for which it bids that worth once more. */
  bidWealth: 20,
  /** The spice kept back from revivals for each force in reserve. */
  revivalReserve: 1,

  // Where forces stand

  /** Added to a force in reserve, which can go anywhere. */
  reserveReadiness: 0.45,
  /** Added again for each of the first six. */
  firstReserves: 0.2,
  /** Added to a force beside a stronghold that it could take. */
  poise: 0.5,
  /** Taken off that for each border between them. */
  poisePerBorder: 0.03,
  /** Taken off again for each border beyond one move. */
  poiseBeyondReach: 0.11,
  /** The part of a stronghold's worth that depends on a strong garrison. */
  thinGarrison: 0.45,
  /** The chance that one enemy who has yet to go attacks a given stronghold. */
  attackChance: 0.25,
  /** The dial that a garrison can expect to face. */
  usualAttack: 5,
  /** The part of a position's worth that goes if such an attack beats it. */
  exposureLoss: 0.6,
  /** What spice counts for that could be collected only next turn. */
  nextHarvest: 0.35,
  /** Added to each spice collected, which a rival then lacks. */
  harvestBonus: 0.15,
  /** Each enemy force that a battle would destroy. */
  kill: 0.5,
  /** The chance of winning above which a battle is worth its risk to cards and leaders. */
  boldOdds: 0.75,
  /** The size of that risk. */
  battleRisk: 6,
  /** The part of the forces that it expects to dial which it reckons as lost. */
  attrition: 0.8,
  /** The part of a defender's possible shipment that is reckoned with. */
  relief: 0.3,
  /** A lead of this many points wins about three battles in four. */
  spread: 2.2,
  /** A march must gain this much, so that forces do not wander. */
  trouble: 0.1,
  /** The part of a shipment that is judged before the move that could follow. */
  landing: 0.3,
  /** How many of the moves to each place, of those that keep clear of a shipment, are tried after it. */
  movesRetried: 2,
  /** A spice of the ally's pledge. */
  pledge: 0.3,

  // The race to win

  /** Being one stronghold short of a victory. */
  oneShort: 6,
  /** Multiplies its own side's nearness to victory in the last turn. */
  lastEagerness: 2.5,
  /** The same in any other turn. */
  eagerness: 1.2,
  /** Multiplies another side's nearness to victory. */
  dread: 1,
  /** Multiplies that in the last turn, when an enemy will win by default if nobody else does. */
  lastDread: 1,
  /** Multiplies it in the last turn when the bot will. */
  heirDread: 1,
  /** Multiplies its own side's nearness then. */
  heirEagerness: 1,
  /** From 0 to 1, how far it allows in earlier turns for who will win by default. */
  foresight: 0,
  /** Multiplies its own nearness to a victory that it would not have to share. */
  loneEagerness: 1,
  /** How far an enemy that cannot pay for a shipment is written off as a blocker. */
  countsBlockers: 0,
  /** The chance that one enemy who has yet to go does not block its victory. */
  unblocked: 0.85,
  /** How often a side that has yet to go takes its easiest stronghold with a shipment. */
  grab: 0.7,
  /** How often it takes the next with a move. */
  secondGrab: 0.25,
  /** As `grab`, for a lone faction that those two would win the game. */
  winningGrab: 0.9,
  /** As `secondGrab`, for that faction. */
  secondWinningGrab: 0.7,

  // Battle plans

  /** How many opposing plans it imagines. A whole number. */
  planSamples: 40,
  /** The chance that the other side plays a weapon or defense that it holds. */
  playsCard: 0.92,
  /** The chance that it dials anything at all. */
  givesUp: 0.15,
  /** The chance that it otherwise dials about all that it can. */
  goesAllIn: 0.45,
  /** The part of the ground's worth that clearing the enemy out brings. */
  clearing: 0.25,
  /** The part that holding it afterwards brings. */
  holding: 0.65,
  /** Each force that the loser loses. */
  slain: 0.3,
  /** The chance to win each other battle that a victory needs. */
  otherBattle: 0.55,
  /** Multiplies the worth of the forces that a win leaves on the board. */
  survivors: 1.6,
  /** How much dearer spice is for each other battle to come. */
  supportElsewhere: 0.4,
  /** Each spice that the survivors would collect. */
  battleHarvest: 0.7,

  // Guesses

  /** The spice that a faction is taken to have. */
  usualSpice: 4,
  /** The same for the Emperor. */
  emperorSpice: 12,
  /** The same for the Guild. */
  guildSpice: 9,
  /** The chance that an unseen spice card is a worm. */
  wormChance: 0.28,
  /** Multiplies the risk of a traitor that it knows nothing of. */
  traitorFear: 1,

  // Reactions and alliances

  /** What one point of strength adds to the chance of winning an even battle. */
  chancePerPoint: 0.11,
  /** A suitor must be this much better than the present ally. */
  loyalty: 5,
  /** How much weaker than the bot a partner may be, and still be worth half of a win. */
  tolerance: 1,
  /** Each stronghold of a possible ally. */
  allyStronghold: 3,
  /** Each of its living leaders. */
  allyLeader: 0.3,
  /** Each of its cards. */
  allyCard: 0.2,
  /** The Guild's special victory, in the last three turns. */
  allyDefault: 4,
  /** Being the one who wins by default, in any turn. */
  allyHeir: 0,
  /** Holding, between them, enough strongholds to win. */
  allyVictory: 0,
};

export type Weights = Readonly<typeof WEIGHTS>;
