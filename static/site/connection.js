import { backOff } from "./http.js";
import { NO_SEAT, socketUrl } from "./send-move.js";

/** @typedef {{type: string, code?: string, message?: string}} Answer */

export const HEARTBEAT = 30_000;
const PATIENCE = 15_000;

/**
 * A WebSocket that uses a heartbeat to notice when it is dead, and reconnects with back-off. It
 * does not queue frames: a frame that cannot be sent is the caller's to send again.
 */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #timer = 0;
  #wasDown = false;
  #opened = () => {};
  isFinished = false;
  /** Resolves when the first attempt to connect has worked or failed. */
  opening = new Promise((resolve) => {
    this.#opened = () => resolve(undefined);
  });

  /**
   * @param {string} path
   * @param {{version(): number, frame(frame: any): void, synced(wasDown: boolean): void,
   *   down(failures: number): void, unseated(): void}} page
   */
  constructor(path, page) {
    this.url = socketUrl(path);
    this.page = page;
    queueMicrotask(() => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    window.addEventListener("online", () => this.wake());
    window.addEventListener("offline", () => this.#drop());
  }

  get isOpen() {
    return this.#socket?.readyState === 1;
  }

  /**
   * @param {object} frame
   * @returns {Promise<Answer | null>} null if the connection went down first
   */
  ask(frame) {
    if (!this.isOpen) return Promise.resolve(null);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...frame, id }));
    return new Promise((resolve) => {
      const timeout = setTimeout(() => this.#drop(), PATIENCE);
      this.#waiting.set(id, (answer) => {
        clearTimeout(timeout);
        this.#waiting.delete(id);
        resolve(answer);
      });
    });
  }

  /** @param {() => void} task @param {number} delay */
  #next(task, delay) {
    clearTimeout(this.#timer);
    if (!this.isFinished) this.#timer = setTimeout(task, delay);
  }

  wake() {
    if (this.isOpen) this.#sync();
    else if (!this.#socket) this.#next(() => this.#connect(), 0);
  }

  async #sync() {
    this.#next(() => this.#sync(), HEARTBEAT);
    if (await this.ask({ type: "sync", version: this.page.version() })) {
      this.#failures = 0;
      this.page.synced(this.#wasDown);
      this.#wasDown = false;
    }
  }

  #connect() {
    this.#next(() => this.#drop(), PATIENCE);
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      this.#drop();
      return;
    }
    this.#socket.onopen = () => {
      this.#sync();
      this.#opened();
    };
    this.#socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if ("id" in frame) this.#waiting.get(frame.id)?.(frame);
      else this.page.frame(frame);
    };
    this.#socket.onclose = ({ code }) => {
      this.isFinished = code === NO_SEAT;
      this.#drop();
    };
  }

  #drop() {
    this.#wasDown = true;
    this.#opened();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#next(() => this.#connect(), backOff(this.#failures++, PATIENCE));
    if (this.isFinished) this.page.unseated();
    else this.page.down(this.#failures);
  }
}
