import { useId, type ReactElement } from 'react';
import styles from './Dunes.module.css';
import { Worm } from './Worm';

/** A fixed scatter, so that the sky is the same on every visit. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const STARS = Array.from({ length: 130 }, (_, index) => ({
  cx: `${scatter(index + 1) * 100}%`,
  cy: `${scatter(index + 201) * 66}%`,
  r: 0.4 + scatter(index + 401) ** 4 * 1.2,
  opacity: 0.25 + scatter(index + 601) * 0.65,
}));

/** Far to near: each ridge's moonlit face, then the slopes that fall away from its crests. */
const RIDGES = [
  {
    light: '#9a7480',
    dark: '#5c4460',
    face: 'M0 170Q130 160 260 122Q400 170 560 158Q640 150 700 132Q860 180 1060 160Q1200 146 1300 118Q1450 164 1600 152',
    shade:
      'M0 170Q130 160 260 122Q230 150 270 170T220 240H0ZM560 158Q640 150 700 132Q680 156 716 174T660 240H400Q480 180 560 158ZM1060 160Q1200 146 1300 118Q1270 150 1316 170T1250 250H900Q980 180 1060 160Z',
  },
  {
    light: '#b08d7c',
    dark: '#44314a',
    face: 'M0 200Q120 236 260 222Q400 204 500 164Q620 226 760 226Q860 214 930 186Q1100 250 1300 226Q1420 206 1490 176Q1540 200 1600 210',
    shade:
      'M260 222Q400 204 500 164C460 210 560 226 520 260T380 330H60Q160 246 260 222ZM760 226Q860 214 930 186C900 222 980 236 940 270T820 340H600Q680 246 760 226ZM1300 226Q1420 206 1490 176C1460 216 1540 236 1500 270T1380 340H1120Q1220 246 1300 226Z',
  },
  {
    light: '#97765f',
    dark: '#2a1e2c',
    face: 'M0 290Q120 270 210 232Q380 320 560 312Q690 296 770 258Q900 322 1020 308Q1150 284 1240 240Q1400 320 1600 316',
    shade:
      'M0 290Q120 270 210 232C160 290 290 310 230 360T80 440H0ZM560 312Q690 296 770 258C730 306 840 326 790 370T640 440H360Q460 336 560 312ZM1020 308Q1150 284 1240 240C1190 300 1320 320 1260 370T1100 440H860Q940 334 1020 308Z',
  },
];

/** A backdrop that fills its parent, which needs `position: relative` and `isolation: isolate`. */
export function Dunes({ worm = true }: { worm?: boolean }): ReactElement {
  const id = useId();
  return (
    <div className={styles.dunes} aria-hidden>
      <svg className={styles.stars}>
        {STARS.map((star, index) => (
          <circle key={index} {...star} />
        ))}
      </svg>
      <svg viewBox="0 0 200 140" className={styles.moons}>
        <radialGradient id={`${id}moon`} cx=".68" cy=".32" r=".8">
          <stop offset=".25" stopColor="#fbf1dc" />
          <stop offset=".75" stopColor="#c9b5ac" />
          <stop offset="1" stopColor="#6d5c78" />
        </radialGradient>
        <circle cx="130" cy="58" r="50" fill={`url(#${id}moon)`} />
        <g fill="#6d5c78" opacity=".16">
          <path d="M104 42q10-14 22-6t-2 18q-2 14-14 8t-6-20ZM136 74q14-10 20 0t-8 16-12-16Z" />
          <circle cx="152" cy="38" r="6" />
          <circle cx="116" cy="84" r="5" />
          <circle cx="164" cy="58" r="3" />
        </g>
        <circle cx="34" cy="112" r="17" fill="#373157" />
        <path d="M28 96A17 17 0 1 1 40 128A22 22 0 0 0 28 96Z" fill="#cfe6ee" transform="rotate(-12 34 112)" />
      </svg>
      <svg viewBox="0 0 1600 480" preserveAspectRatio="xMidYMin slice" className={styles.land}>
        <path
          d="M0 150 40 112 70 110 84 78 150 74 166 102 214 108 250 150 300 200 1000 200 1040 170 1090 126 1130 122 1142 96 1196 92 1210 118 1250 124 1300 160 1440 150 1470 108 1540 104 1560 124 1600 128V260H0Z"
          fill="#43355a"
        />
        {worm && (
          <g transform="translate(820 66) scale(1.05)" className={styles.worm}>
            <Worm />
          </g>
        )}
        {RIDGES.map(({ light, dark, face, shade }, index) => (
          <g key={face}>
            <linearGradient id={`${id}${index}`} x2="0" y2="1">
              <stop stopColor={light} />
              <stop offset=".6" stopColor={dark} />
            </linearGradient>
            <path d={`${face}V480H0Z`} fill={`url(#${id}${index})`} />
            <path d={shade} fill={dark} />
          </g>
        ))}
        <path d="M0 380Q240 340 520 396T1100 392T1600 366V482H0Z" fill="var(--ground)" />
      </svg>
    </div>
  );
}
