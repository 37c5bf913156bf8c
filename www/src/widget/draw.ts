import type { Point, Scene } from "./stage";

type Pen = CanvasRenderingContext2D;

const CONFETTI_MS = 1400;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const ease = (share: number): number => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export function roundBox(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
}

export function polyline(pen: Pen, points: Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

export function label(
  { pen, palette }: Scene,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  weight = 600,
): void {
  pen.font = `${weight} ${size}px ${palette.font}`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** A short burst after a win. Returns true while it lasts. */
export function confetti({ pen, width, height, now, isStill }: Scene, since: number): boolean {
  const age = (now - since) / CONFETTI_MS;
  if (isStill || !(age < 1)) return false;
  for (const piece of range(60)) {
    const [spread, lift] = [((piece * 0.618) % 1) - 0.5, 1.5 + ((piece * 0.414) % 1) * 1.5];
    pen.save();
    pen.globalAlpha = clamp(3 * (1 - age), 0, 1);
    pen.translate(width * (0.5 + spread * 1.1 * Math.sqrt(age)), height * (0.8 - lift * age + 2.6 * age * age));
    pen.rotate(piece + 9 * age);
    pen.fillStyle = `hsl(${piece * 47} 75% 60%)`;
    pen.fillRect(-4, -2.5, 8, 5);
    pen.restore();
  }
  return true;
}
