import { SCORES, type Voice } from './scores';
import type { Sound } from './sounds';

const VOLUME = 0.22;
const SILENCE = 0.001;
/** The least time between the starts of two sounds, and the longest that one waits for its place, in seconds. */
const GAP = 0.6;
const PATIENCE = 1;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let freeAt = 0;

/** Browsers let audio start only in answer to a tap or a key. */
export async function wake(): Promise<void> {
  try {
    context ??= new AudioContext();
    await context.resume();
  } catch {
    // A device without audio plays in silence.
  }
}

function sourceOf(audio: AudioContext, wave: Voice['wave']): [AudioScheduledSourceNode, AudioParam, AudioNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator.frequency, oscillator];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: 1.2 });
  return [source, filter.frequency, source.connect(filter)];
}

function voice(audio: AudioContext, from: number, { wave, at, attack, length, hertz, gain }: Voice): void {
  const [start, end] = [from + at, from + at + length];
  const [source, pitch, output] = sourceOf(audio, wave);
  const envelope = new GainNode(audio, { gain: 0 });
  pitch.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * VOLUME, start + attack)
    .exponentialRampToValueAtTime(SILENCE, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** A sound that cannot play soon is dropped, so that none pile up. Only the call to move and the victory always wait. */
export function play(sound: Sound): void {
  if (context?.state !== 'running') return;
  const start = Math.max(context.currentTime, freeAt);
  if (start - context.currentTime > PATIENCE && sound !== 'turn' && sound !== 'victory') return;
  freeAt = start + GAP;
  for (const each of SCORES[sound]) voice(context, start, each);
}
