// The program's mixer in a browser; see launcher/src/platform/audio/page.rs. The browser mixes on a
// thread of its own, so a slow frame leaves no gap.

// The rate of every clip. Pieces of music join without a click only at their own rate.
const SOUND_RATE = 44100;
const GAIN_RAMP_SECONDS = 0.01;
const voices = new Map();

// Without Web Audio, or if the browser refuses, the game plays in silence.
function openSound() {
  // Otherwise an iPhone's silent switch mutes it.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  const audio = new AudioContext({ sampleRate: SOUND_RATE, latencyHint: "interactive" });
  const limits = { threshold: -3, knee: 0, ratio: 20, attack: 0.002, release: 0.08 };
  const limiter = new DynamicsCompressorNode(audio, limits);
  // The compressor turns everything up by 1.7 dB.
  cuarto.speaker = limiter.connect(new GainNode(audio, { gain: 0.82 }));
  cuarto.speaker.connect(audio.destination);
  cuarto.audio = audio;

  // A browser lets sound start only from a gesture.
  const resume = () => mayBeRefused(() => cuarto.hasStopped() || audio.resume());
  for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, resume, true);
  }
  document.addEventListener("visibilitychange", () => {
    document.hidden ? mayBeRefused(() => audio.suspend()) : resume();
  });

  function play(voice, options, when) {
    const source = new AudioBufferSourceNode(audio, options);
    source.connect(voice.input);
    source.onended = () => voice.sources.delete(source);
    source.start(when);
    voice.sources.add(source);
  }

  cuarto.sound = {
    buffer(samples, channels, sampleRate) {
      const length = samples.length / channels;
      const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate });
      for (let channel = 0; channel < channels; channel++) {
        const side = buffer.getChannelData(channel);
        for (let at = 0; at < length; at++) side[at] = samples[at * channels + channel];
      }
      return buffer;
    },
    open(id, gain, pan) {
      const input = new GainNode(audio, { channelCount: 2, channelCountMode: "explicit" });
      const split = input.connect(new ChannelSplitterNode(audio, { numberOfOutputs: 2 }));
      const output = new ChannelMergerNode(audio, { numberOfInputs: 2 });
      const sides = [1 - pan, 1 + pan].map((share, side) => {
        const node = new GainNode(audio, { gain: gain * share });
        split.connect(node, side).connect(output, 0, side);
        return node.gain;
      });
      output.connect(limiter);
      voices.set(id, { input, sides, output, sources: new Set(), nextFrame: 0, tuning: "" });
    },
    start(id, buffer, loop, playbackRate) {
      play(voices.get(id), { buffer, loop, playbackRate });
    },
    enqueue(id, buffer) {
      const voice = voices.get(id);
      const now = Math.ceil(audio.currentTime * SOUND_RATE);
      if (voice.nextFrame <= now) voice.nextFrame = now + SOUND_RATE / 20;
      play(voice, { buffer }, voice.nextFrame / SOUND_RATE);
      voice.nextFrame += Math.round(buffer.duration * SOUND_RATE);
    },
    queued: (id) => voices.get(id).nextFrame / SOUND_RATE - audio.currentTime,
    tune(id, gain, pitch, pan) {
      const voice = voices.get(id);
      const tuning = `${gain} ${pitch} ${pan}`;
      if (tuning === voice.tuning) return;
      voice.tuning = tuning;
      [1 - pan, 1 + pan].forEach((share, side) => {
        voice.sides[side].setTargetAtTime(gain * share, audio.currentTime, GAIN_RAMP_SECONDS);
      });
      voice.sources.forEach((source) => (source.playbackRate.value = pitch));
    },
    close(id) {
      const voice = voices.get(id);
      voice.sources.forEach((source) => source.stop());
      voice.output.disconnect();
      voices.delete(id);
    },
  };
}

const nothing = () => {};
cuarto.sound = {
  ...Object.fromEntries(["buffer", "open", "start", "enqueue", "tune", "close"].map((it) => [it, nothing])),
  queued: () => Infinity,
};
