/** A longer gap between two readings means that the device slept, which does not count as playing time. */
const MAX_GAP_MS = 5000;

/** Counts playing time on a clock that never goes back. Read it every second or so while it runs. */
export class Timer {
  #ms = 0;
  /** @type {number | null} */
  #readAt = null;

  constructor(now = () => performance.now()) {
    this.now = now;
  }

  get running() {
    return this.#readAt !== null;
  }

  set running(running) {
    this.#addElapsed();
    this.#readAt = running ? this.now() : null;
  }

  get ms() {
    this.#addElapsed();
    return Math.floor(this.#ms);
  }

  set ms(ms) {
    this.#addElapsed();
    this.#ms = Math.max(0, ms);
  }

  #addElapsed() {
    if (this.#readAt === null) return;
    const now = this.now();
    if (now - this.#readAt <= MAX_GAP_MS) this.#ms += now - this.#readAt;
    this.#readAt = now;
  }
}

/** `4:07`, or `1:04:07` past an hour. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (hours > 0) return `${hours}:${padded(minutes)}:${padded(seconds % 60)}`;
  return `${minutes}:${padded(seconds % 60)}`;
}
