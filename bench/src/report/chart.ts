import type { Row } from "../harness/bench.ts";
import { formatFactor, formatSubject, speedups } from "./format-row.ts";

const WIDTH = 1000;
const ROW_HEIGHT = 18;
const TOP = 50;
const PARITY_X = 700;
const PIXELS_PER_DOUBLING = 36;
const TICKS: number[] = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** One bar for each peer in each row: Toolrail against that peer, on a logarithmic scale. */
export function chart(rows: Row[]): string {
  const bars = rows.flatMap((row) =>
    speedups(row).map(({ peer, factor }) => ({
      label: `${formatSubject(row)} / ${peer.name}`,
      factor,
    })),
  );
  const height = TOP + bars.length * ROW_HEIGHT + 10;
  const grid = TICKS.map(
    (tick) =>
      `<path d="M${xOf(tick)} ${TOP - 4}V${height - 8}" stroke="${tick === 1 ? "#444" : "#ddd"}"/>` +
      text(xOf(tick), TOP - 10, formatFactor(tick), "middle"),
  );
  const drawn = bars.map(({ label, factor }, index) => {
    const y = TOP + index * ROW_HEIGHT;
    const [left, right] = [Math.min(xOf(factor), PARITY_X), Math.max(xOf(factor), PARITY_X)];
    return [
      text(xOf(0) - 8, y + 11, label, "end"),
      `<rect x="${left}" y="${y + 1}" width="${right - left || 1}" height="12" fill="${factor >= 1 ? "#2a7ab0" : "#d9822b"}"/>`,
      text(right + 5, y + 11, formatFactor(factor), "start"),
    ].join("");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="11">
<rect width="100%" height="100%" fill="#fff"/>
${text(WIDTH / 2, 18, "Toolrail's speed as a multiple of the peer's. Orange bars are losses.", "middle")}
${[...grid, ...drawn].join("\n")}
</svg>
`;
}

function xOf(factor: number): number {
  const doublings = Math.max(-3.5, Math.min(7, Math.log2(factor)));
  return Math.round(PARITY_X + doublings * PIXELS_PER_DOUBLING);
}

function text(x: number, y: number, content: string, anchor: string): string {
  const escaped = content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escaped}</text>`;
}
