export type ErrorCode =
  | "bad_input"
  | "bad_option"
  | "past_limit"
  | "out_of_memory"
  | "missing_file"
  | "io_failure"
  | "bad_call"
  | "fault";

/** A bad map, place or option, or a limit. "No route" is an answer, and no error. */
export class LabyrinthError extends Error {
  override readonly name = "LabyrinthError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
