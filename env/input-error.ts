/** Where in a user's file something is wrong. Lines and columns count from 1. */
export interface Place {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** A mistake that the user can fix. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problem: string;
  readonly place: Place;

  constructor(problem: string, place: Place = {}) {
    const { file, line, column } = place;
    const where = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(', ');
    super(where ? `${where}: ${problem}` : problem);
    this.problem = problem;
    this.place = place;
  }
}
