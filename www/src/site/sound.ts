import type { Site } from "./site";

const VOLUME = 0.05;
/** A pentatonic scale, so that any run of moves sounds pleasant. */
const SCALE = [0, 2, 4, 7, 9];

let context: AudioContext | undefined;

function chime(degree: number, delay = 0): void {
  context ??= new AudioContext();
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, {
    frequency: 262 * 2 ** (Math.floor(degree / 5) + (SCALE[degree % 5] ?? 0) / 12),
  });
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setTargetAtTime(VOLUME, start, 0.004);
  fade.gain.setTargetAtTime(0, start + 0.03, 0.06);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.5);
}

export function listenForSounds(site: Site): void {
  document.addEventListener("puzzle-move", (event) => {
    const { disk = 5, matched } = (event as CustomEvent<{ disk?: number; matched?: boolean }>).detail;
    if (site.preferences.sound) chime(matched ? 8 : 9 - Math.min(disk, 9));
  });
  document.addEventListener("puzzle-solved", () => {
    for (const [at, degree] of site.preferences.sound ? [5, 7, 8, 10].entries() : []) chime(degree, 0.15 + 0.11 * at);
  });
}
