// The click of a stone, made in code.

/** @type {AudioContext | null} */
let audio = null;

/** The tones of a slab of wood that is struck: each its pitch in hertz, its loudness, and the seconds that it lasts. */
const TONES = [
  [420, 0.3, 0.09],
  [1150, 0.22, 0.05],
  [2700, 0.14, 0.025],
  [4900, 0.06, 0.012],
];

/** Safari only lets sound start during a touch or a key, so this is called in one. */
export function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function playClick() {
  if (!audio) return;
  const now = audio.currentTime;
  // No two stones sound quite alike.
  const tuning = 0.94 + 0.12 * Math.random();
  for (const [pitch, loudness, seconds] of TONES) {
    const tone = new OscillatorNode(audio, { frequency: pitch * tuning });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(0.0005, now + seconds);
    tone.connect(fading).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }
}
