import { settings } from "$lib/settings.svelte";
import type { Step } from "./position";

/** Brushes of noise for cards, as [start in seconds, length in seconds, pitch in hertz]. */
const BRUSHES: Record<Step, number[][]> = {
  deal: Array.from({ length: 7 }, (_, card) => [card * 0.065, 0.05, 2600]),
  send: [[0, 0.2, 1500]],
  receive: [[0, 0.2, 2100]],
  play: [[0, 0.07, 1900]],
  gather: [[0, 0.26, 1000]],
};
/** Notes for moments, in hertz. */
const CHIMES = {
  turn: [660],
  hearts: [1319, 988],
  queen: [311, 262, 196],
  moon: [392, 523, 659, 784, 1047],
  win: [523, 659, 784, 1047, 784, 1047],
  end: [523, 440, 349],
};

let context: AudioContext | undefined;

function switchOn(): void {
  if (!settings.sound || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  void context.resume();
}

// Safari starts sound only as a tap or key ends, and stops it again after a call or an app switch.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, switchOn, true);
switchOn();

/**
 * The sounds are synthesised, so there is nothing to download. Null while sound is off or held
 * back by the browser, which would otherwise play all that it missed at the next tap.
 */
function speaker(): AudioContext | null {
  return settings.sound && context?.state === "running" ? context : null;
}

function fading(audio: AudioContext, start: number, length: number, volume: number): GainNode {
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  fader.connect(audio.destination);
  return fader;
}

export function brush(step: Step): void {
  const audio = speaker();
  if (!audio) return;
  for (const [delay, length, frequency] of BRUSHES[step]) {
    const start = audio.currentTime + delay;
    const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(audio, { buffer });
    noise
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
      .connect(fading(audio, start, length, 0.5));
    noise.start(start);
  }
}

export function chime(moment: keyof typeof CHIMES): void {
  const audio = speaker();
  if (!audio) return;
  CHIMES[moment].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    tone.connect(fading(audio, start, 0.5, 0.1));
    tone.start(start);
    tone.stop(start + 0.5);
  });
}
