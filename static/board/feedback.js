// Sound and vibration, for those who have turned them on.
import { isOn } from "./preferences.js";

const [NOTHING, COW, BULL] = [196, 392, 587]; // Hertz.
const FANFARE = [523, 659, 784, 1047];
const BEAT = 0.11; // Seconds.
/** @type {AudioContext | undefined} */
let audio;

/** @type {(pitches: number[], after?: number) => void} */
function play(pitches, after = 0) {
  if (isOn("vibration")) navigator.vibrate?.(pitches.flatMap(() => [30, 80]));
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [beat, frequency] of pitches.entries()) {
    const start = audio.currentTime + after + beat * BEAT;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio),
    ];
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * BEAT);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * BEAT);
  }
}

/**
 * A high note for each bull, and a lower one for each cow.
 * @param {{bulls?: string, cows?: string}} reply
 */
export function soundReply({ bulls, cows }) {
  const notes = [...Array(Number(bulls)).fill(BULL), ...Array(Number(cows)).fill(COW)];
  play(notes.length ? notes : [NOTHING]);
}

export const soundWin = () => play(FANFARE, 6 * BEAT);
