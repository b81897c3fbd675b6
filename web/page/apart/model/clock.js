// The time left for one move. The mover's device counts it down and reports it through the broker.
// Only a report that has come back counts, and so every device agrees, whatever was reloaded.

export class Clock {
  /** @type {Map<number, { turn: string, msLeft: number }>} What each seat last reported. */
  #reports = new Map();
  #msPerMove;
  #turn = "";
  #mover = -1;
  /** As far as this device can tell. */
  msLeft = 0;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#msPerMove = seconds * 1000;
  }

  /** What all devices have heard. */
  get msAgreed() {
    const report = this.#reports.get(this.#mover);
    return report?.turn === this.#turn ? report.msLeft : this.#msPerMove;
  }

  get report() {
    return { turn: this.#turn, msLeft: Math.round(this.msLeft) };
  }

  /**
   * @param {string} turn tells this move from any other
   * @param {number} mover
   */
  follow(turn, mover) {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#mover = mover;
    this.rollBack();
  }

  /**
   * @param {number} seat
   * @param {{ turn: string, msLeft: number }} report
   * @param {boolean} isOwn whether this device has that seat, whose time then never grows again
   */
  hear(seat, { turn, msLeft }, isOwn) {
    const before = this.#reports.get(seat);
    const most = isOwn && before?.turn === turn ? before.msLeft : this.#msPerMove;
    this.#reports.set(seat, { turn, msLeft: Math.min(msLeft, most) });
    if (seat !== this.#mover || turn !== this.#turn) return;
    this.msLeft = Math.min(this.msAgreed, isOwn ? this.msLeft : Infinity);
  }

  /** @param {number} ms */
  spend(ms) {
    this.msLeft = Math.max(0, this.msLeft - ms);
  }

  /** Gives back the time that nobody has heard of. */
  rollBack() {
    this.msLeft = this.msAgreed;
  }
}
