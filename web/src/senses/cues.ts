// What each thing that can happen sounds like, and how it feels in the hand.

import type { Cue } from "../engine/protocol.ts";
import type { Voice } from "./synthesiser.ts";

interface Sensation {
  voices: Voice[];
  /** Milliseconds of buzzing and of rest, in turn. */
  vibration: number[];
}

/** The pitch so many semitones above middle C. */
const pitch = (semitones: number) => 261.6 * 2 ** (semitones / 12);

/** The last note is held. */
function tune(semitones: number[], at: number, beat: number, wave: OscillatorType): Voice[] {
  return semitones.map((note, index) => ({
    wave,
    hertz: [pitch(note), pitch(note)],
    at: at + index * beat,
    seconds: beat * (index === semitones.length - 1 ? 6 : 2),
    volume: wave === "triangle" ? 0.4 : 0.15,
  }));
}

function splash(volume: number): Voice[] {
  return [
    { wave: "sine", hertz: [520, 130], seconds: 0.12, volume },
    { wave: "noise", hertz: [3800, 500], at: 0.04, seconds: 0.35, volume: volume * 0.6 },
  ];
}

/** A phone's speaker has no bass, so the noise starts bright. */
function blast(seconds: number, at = 0): Voice[] {
  return [
    { wave: "noise", hertz: [2600, 90], at, seconds, volume: 0.9 },
    { wave: "triangle", hertz: [190, 40], at, seconds: seconds * 0.7, volume: 0.7 },
  ];
}

const BUBBLES: Voice[] = [420, 340, 380, 260].map((hertz, index) => ({
  wave: "sine",
  hertz: [hertz, hertz * 1.8],
  at: 0.35 + index * 0.11,
  seconds: 0.09,
  volume: 0.3,
}));

const SLIDE: Voice = { wave: "sine", hertz: [330, 1100], at: 0.08, seconds: 0.3, volume: 0.25 };
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** `level` is the meter's. A miss pings higher as that fills, so the ear hears the progress too. */
export function sensation(cue: Cue, level: number): Sensation {
  const note = 7 + (PENTATONIC[Math.floor(level * (PENTATONIC.length - 1))] ?? 0);
  const ping = tune([note], 0.14, 0.06, "sine");
  const sensations: Record<Cue, [Voice[], number[]]> = {
    miss: [[...splash(0.4), ...ping], [12]],
    dodge: [
      [...splash(0.3), SLIDE, ...ping],
      [12, 50, 12],
    ],
    hit: [blast(0.45), [45]],
    first_hit: [
      [...blast(0.6), ...tune([7, 12, 19], 0.15, 0.08, "triangle")],
      [70, 50, 70],
    ],
    sunk: [
      [...blast(0.5), ...blast(0.9, 0.16), ...BUBBLES],
      [60, 40, 140],
    ],
    cornered: [tune([0, 4, 7, 12, 16], 0, 0.07, "triangle"), [30, 40, 30, 40, 90]],
    spared: [splash(0.12), []],
    damage: [[...blast(0.3), ...tune([-6], 0.05, 0.05, "sawtooth")], [80]],
    loss: [
      [...blast(1.1), ...tune([6, 0, 6, 0], 0.15, 0.15, "sawtooth")],
      [200, 80, 200, 80, 300],
    ],
    victory: [
      [...blast(0.6), ...tune([0, 4, 7, 12, 7, 12, 16], 0.3, 0.12, "triangle")],
      [60, 60, 60, 60, 220],
    ],
    defeat: [[...blast(1.1), ...tune([3, 2, 1, 0], 0.4, 0.28, "sawtooth")], [500]],
  };
  const [voices, vibration] = sensations[cue];
  return { voices, vibration };
}
