/** A text in which each given of one puzzle is changed by changing one character. */
export interface Sheet {
  text: string;
  item: number;
  /** The offset of each cell's character. A cell with a placed digit has none. */
  offsets: (number | undefined)[];
  givens: string;
  /** The placed digits, with `.` in each other cell. */
  placed: string;
  /** How the text writes a blank cell. */
  blank: string;
}

export function spliced(text: string, offset: number, character: string): string {
  return text.slice(0, offset) + character + text.slice(offset + 1);
}

/** The sheet with `digit` as the given of `cell`, or with `.` a blank there. */
export function withGiven(sheet: Sheet, cell: number, digit: string): Sheet {
  const offset = sheet.offsets[cell];
  if (offset === undefined) return sheet;
  const text = spliced(sheet.text, offset, digit === "." ? sheet.blank : digit);
  return { ...sheet, text, givens: spliced(sheet.givens, cell, digit) };
}
