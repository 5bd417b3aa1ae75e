import "./illustration.css";
import type { WalkKind } from "../../data/types";

const furColor = "#fff8ea";
const markingColor = "#8a5330";
const eyeColor = "#2b211a";
const bulbColor = "#ffbe2e";

function Tree({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path fill="var(--tree)" d="M0-62c13 0 21 22 21 35S11-10 0-10s-21-4-21-17S-13-62 0-62z" />
      <path stroke="#33281c" stroke-width="2.5" opacity="0.6" d="M0 4v-42M0-18l8-8M0-26l-6-6" />
    </g>
  );
}

/** The home screen's decorative SVG. illustration.css sets the colours that depend on the colour scheme. */
export function Illustration({ kind }: { kind: WalkKind }) {
  return (
    <svg class="illustration" viewBox="0 0 360 260" aria-hidden="true">
      <circle fill="var(--halo)" cx="132" cy="76" r="62" />
      <circle fill="var(--halo)" cx="132" cy="76" r="42" />
      <path
        class="stars"
        d="M48-30h.1M150-52h.1M236-8h.1M310-64h.1M24 22h.1M88-110h.1M250-120h.1M34 96h.1M222 84h.1M262 112h.1M318 72h.1M62 136h.1M338 118h.1M206 130h.1M282 40h.1"
      />
      <path
        class="cloud"
        fill="#fffaf0"
        opacity="0.8"
        d="M240 118a10 10 0 0 1 3-19 15 15 0 0 1 28-5 12 12 0 1 1 7 24z"
      />
      <path class="cloud" fill="#fffaf0" opacity="0.8" d="M32-22a8 8 0 0 1 2-15 12 12 0 0 1 23-4 10 10 0 1 1 5 19z" />
      <path class="birds" stroke="#b5825a" stroke-width="2" d="M246 6q7-6 12 1 5-7 12-2M282-14q5-5 10 0 4-5 9-1" />
      <path class="moon" d="M284-26a22 22 0 1 0 24 30 19 19 0 0 1-24-30z" />
      <path fill="var(--hill-far)" d="M0 178c50-26 96-14 146 2s108-48 214-26v106H0z" />
      <Tree x={312} y={176} scale={0.8} />
      <Tree x={338} y={184} scale={0.56} />
      <path fill="var(--hill-middle)" d="M0 196c70-18 120 14 200 4s110-22 160-16v76H0z" />
      <Tree x={40} y={212} scale={1.05} />
      <path fill="var(--hill-near)" d="M0 236c90-26 230-24 360-4v28H0z" />
      <path stroke="var(--leash)" stroke-width="3" d="M138 112c3 20 0 44-20 42-15-2-12-22 6-19 34 6 70 14 110 50" />
      <g transform="translate(132 76) rotate(-9)">
        <path fill={bulbColor} d="M-9 26c0-13-15-16-15-33a24 24 0 0 1 48 0c0 17-15 20-15 33z" />
        <path stroke="#fff6dc" stroke-width="4" d="M-14-8a15 15 0 0 1 10-13" />
        <rect fill={markingColor} x="-8" y="28" width="16" height="9" rx="4" />
      </g>
      <g transform="translate(180 157)">
        <path stroke="#e4d3b6" stroke-width="7" d="M20 48l7 10-2 9M50 48l-5 19" />
        <path stroke={furColor} stroke-width="7" d="M12 46 3 56l-2 11M56 46l8 10 3 11" />
        <path class="tail" stroke={furColor} stroke-width="7" d="M8 36C-2 32-6 24-3 15" />
        <path
          fill={furColor}
          d="M16 30h30l9-15 17 9-7 18c-2 8-7 12-15 12-10 0-18-4-26-2C14 54 4 51 4 41c0-7 5-11 12-11z"
        />
        <path
          fill={furColor}
          d="M53 14c0-8 6-13 13-13 6 0 10 3 12 8l11 3c3 1 3 4 2 7-2 5-8 8-16 8H65c-7 0-12-6-12-13z"
        />
        <path fill={markingColor} d="M61 2c-8 0-13 8-13 16 0 4 3 6 6 5 7-3 12-19 7-21zM22 30h20c0 12-20 14-20 0z" />
        <circle fill={eyeColor} cx="72" cy="11" r="1.8" />
        <circle fill={eyeColor} cx="90" cy="14" r="3" />
        <path stroke="var(--leash)" stroke-width="5" d="M52 26l16 7" />
        {kind === "podcast" && (
          <g stroke="#27617f" stroke-width="3.5">
            <path d="M60 12c-2-8 1-14 8-13" />
            <rect fill="#5a9fc2" x="53" y="7" width="12" height="15" rx="6" />
          </g>
        )}
      </g>
    </svg>
  );
}
