// Reading aloud. Only a voice on the device is used, since any other would send the text away.

/** A language's tag without its country. @param {string} tag */
const baseOf = (tag) => tag.split(/[-_]/)[0];

const localVoice = () =>
  globalThis.speechSynthesis
    ?.getVoices()
    .find(({ lang, localService }) => localService && baseOf(lang) === baseOf(document.documentElement.lang));

/** Shows the button once there is a voice, and makes it read. @param {HTMLElement} control @param {() => string} text */
export function readAloudWith(control, text) {
  control.hidden = !localVoice();
  // Browsers load their voices only when first asked.
  if (control.hidden)
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => (control.hidden = !localVoice()), {
      once: true,
    });
  control.onclick = () => {
    const voice = localVoice();
    if (!voice) return;
    stopReading();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text()), { voice, lang: voice.lang, rate: 0.9 }));
  };
}

export function stopReading() {
  globalThis.speechSynthesis?.cancel();
}
