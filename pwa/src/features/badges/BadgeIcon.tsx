import type { JSX } from "preact";
import type { Badge, BadgeFamily } from "../../data/types";

const lightColor = "#fff6e4";
const highlightColor = "#ffc94d";

/** Returns a closed SVG path whose vertices cycle through `radii`. */
function createStarPath(vertexCount: number, radii: number[]) {
  const points = Array.from({ length: vertexCount }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / vertexCount, radii[index % radii.length] ?? 0];
    return [50 + radius * Math.sin(angle), 48 - radius * Math.cos(angle)];
  });
  return `M${points.join("L")}z`;
}

const familyStyles: Record<BadgeFamily, { outline: string; fillColor: string; symbol: JSX.Element }> = {
  distance: {
    outline: createStarPath(6, [42]),
    fillColor: "#3f7247",
    symbol: (
      <>
        <circle cx="64" cy="33" r="6" fill={highlightColor} />
        <path d="M25 63 43 33l11 17 6-7 15 20z" fill={lightColor} />
        <path d="m43 33 11 17-6 13H37l8-12-5-6z" fill="#b9d3a2" />
      </>
    ),
  },
  dog: {
    outline: "M11 48a39 39 0 1 0 78 0a39 39 0 1 0-78 0z",
    fillColor: "#9a5a32",
    symbol: (
      <g fill={lightColor}>
        <path d="M50 45c-6 0-8 5-12 9-5 5-2 12 4 12 3 0 5-2 8-2s5 2 8 2c6 0 9-7 4-12-4-4-6-9-12-9z" />
        <ellipse cx="31" cy="44" rx="5" ry="6" />
        <ellipse cx="43" cy="33" rx="5.5" ry="7" />
        <ellipse cx="57" cy="33" rx="5.5" ry="7" />
        <ellipse cx="69" cy="44" rx="5" ry="6" />
      </g>
    ),
  },
  streak: {
    outline: "M50 7c11 6 23 9 35 9v30c0 20-15 35-35 44-20-9-35-24-35-44V16c12 0 24-3 35-9z",
    fillColor: "#c8481f",
    symbol: (
      <>
        <path
          d="M50 21c1 11 17 16 17 30a17 17 0 0 1-34 0c0-5 2-9 5-12 1 3 3 5 5 6-1-10 1-18 7-24z"
          fill={highlightColor}
        />
        <path d="M51 46c1 5 8 7 8 14a8.5 8.5 0 0 1-17 0c0-6 6-8 9-14z" fill={lightColor} />
      </>
    ),
  },
  ideas: {
    outline: createStarPath(24, [42, 36]),
    fillColor: "#5d4a8c",
    symbol: (
      <>
        <path d="M44 59c0-8-9-10-9-20a15 15 0 0 1 30 0c0 10-9 12-9 20z" fill={highlightColor} />
        <path
          d="M45 65h10M41 38a9 9 0 0 1 6-8"
          fill="none"
          stroke={lightColor}
          stroke-width="4"
          stroke-linecap="round"
        />
      </>
    ),
  },
  quiz: {
    outline: "M30 11h40l17 17v40L70 85H30L13 68V28z",
    fillColor: "#2d6b8b",
    symbol: (
      <>
        <path d="M49 37c-6-5-13-6-22-5v29c9-1 16 0 22 5zM51 37c6-5 13-6 22-5v29c-9-1-16 0-22 5z" fill={lightColor} />
        <path d="M59 31l8-1v20l-4-4-4 5z" fill={highlightColor} />
      </>
    ),
  },
};

/** The border colour of each tier: wood, bronze, silver, gold, jade. */
const tierColors = ["#d9bd94", "#d08a52", "#c3cad1", "#f0b92e", "#62cdb4"];

export function BadgeIcon({ badge: { family, tier, earned }, size }: { badge: Badge; size: number }) {
  const { outline, fillColor, symbol } = familyStyles[family];
  const tierColor = tierColors[tier - 1];
  const labelWidth = 10 + 9 * tier;
  return (
    <svg
      class={earned ? "badge-icon" : "badge-icon locked"}
      width={size}
      height={size}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {tier >= 3 && <path d="M24 62 10 92l13-3 7 10 14-27zM76 62l14 30-13-3-7 10-14-27z" fill={fillColor} />}
      <path d={outline} fill={fillColor} stroke={tierColor} stroke-width="7" stroke-linejoin="round" />
      {symbol}
      <rect x={50 - labelWidth / 2} y="76" width={labelWidth} height="15" rx="7.5" fill={tierColor} />
      {Array.from({ length: tier }, (_, index) => (
        <circle key={index} cx={50 + 9 * (index - (tier - 1) / 2)} cy="83.5" r="2.8" fill="#3a2a1c" />
      ))}
    </svg>
  );
}
