/** A refusal, which names the value, its place and what is allowed. */
export class UnderdelveError extends Error {
  name = "UnderdelveError";

  /**
   * @param {string} kind What was at fault, such as "option".
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}
