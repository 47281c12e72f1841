import type { Row } from "../harness/bench.ts";
import type { Measurement } from "../harness/measure.ts";

export interface Speedup {
  peer: Measurement;
  /** Above 1, Toolrail is the faster. */
  factor: number;
}

export function speedups({ measurements: [ours, ...peers] }: Row): Speedup[] {
  return peers.map((peer) => ({ peer, factor: peer.timeMs / (ours?.timeMs ?? Number.NaN) }));
}

export function formatSubject({ feature, via, input }: Row): string {
  return `${feature} (${via}): ${input}`;
}

export function formatOurs({ measurements: [ours] }: Row): string {
  return ours ? formatMeasurement(ours) : "";
}

export function formatPeers(row: Row): string[] {
  return speedups(row).map(
    ({ peer, factor }) => `${peer.name} ${formatMeasurement(peer)} (${formatFactor(factor)})`,
  );
}

/** Each of the row's targets, and whether it was met. */
export function formatTargets(row: Row): string[] {
  const { speedup = {}, maxTimeMs, maxMemoryMb } = row.target ?? {};
  const ours = row.measurements[0];
  const checks: [string, boolean][] = Object.entries(speedup).map(([name, wanted]) => [
    `${formatFactor(wanted)} ${name}`,
    speedups(row).some(({ peer, factor }) => peer.name === name && factor >= wanted),
  ]);
  if (maxTimeMs)
    checks.push([`under ${formatTime(maxTimeMs)}`, (ours?.timeMs ?? Number.NaN) < maxTimeMs]);
  if (maxMemoryMb)
    checks.push([`under ${maxMemoryMb} MB`, (ours?.memoryMb ?? Number.NaN) < maxMemoryMb]);
  return checks.map(([target, met]) => `${target}: ${met ? "met" : "missed"}`);
}

export function formatFactor(factor: number): string {
  return `${Number(factor.toPrecision(3))}x`;
}

function formatMeasurement({ timeMs, memoryMb }: Measurement): string {
  return formatTime(timeMs) + (memoryMb ? `, ${Math.round(memoryMb)} MB` : "");
}

function formatTime(ms: number): string {
  const step = Math.max(-2, Math.min(1, Math.floor(Math.log10(ms) / 3)));
  return `${Number((ms / 1000 ** step).toPrecision(3))} ${["ns", "µs", "ms", "s"][step + 2]}`;
}
