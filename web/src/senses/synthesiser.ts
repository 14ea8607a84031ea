// Sound made from oscillators and noise, so that the page carries no recordings.

/** One voice of a sound. It glides from one pitch to another as it dies away. */
export interface Voice {
  /** For noise, the pitch is that of a filter. */
  wave: OscillatorType | "noise";
  hertz: [from: number, to: number];
  /** In seconds from the start of the sound. */
  at?: number;
  seconds: number;
  /** From 0 to 1. */
  volume: number;
}

const LOUDNESS = 0.65;
const ATTACK_SECONDS = 0.008;
/** An exponential fade can never reach nothing. */
const SILENCE = 0.001;
/** A sound that comes on the heels of another waits up to this long, so that both are heard. */
const GAP_SECONDS = 0.3;

/** When the latest sound starts, by the audio's clock. */
let latest = -Infinity;
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** A browser lets sound start only from a tap or a key, so call this from one. */
export function wakeAudio(): void {
  if (typeof AudioContext === "undefined") return;
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    audio = { context, noise };
  }
  // A device with no speaker refuses, and the game goes on in silence.
  audio.context.resume().catch(() => {});
}

/** Lets the device's speaker sleep. */
export function restAudio(): void {
  audio?.context.suspend().catch(() => {});
}

export function sound(voices: Voice[]): void {
  // What is queued while audio sleeps would all sound at once on waking.
  if (audio?.context.state !== "running") return;
  const { context, noise } = audio;
  const wait = Math.min(Math.max(latest + GAP_SECONDS - context.currentTime, 0), GAP_SECONDS);
  latest = context.currentTime + wait;
  for (const { wave, hertz, at = 0, seconds, volume } of voices) {
    const start = latest + at;
    const end = start + seconds;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * LOUDNESS, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
