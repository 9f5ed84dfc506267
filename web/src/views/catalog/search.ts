// What the catalog lists, and the search among its names.

import type { TechniqueReport } from "soundoku";
import { RULES } from "../../rules";

export interface Listing {
  id: string;
  name: string;
  family: string;
  /** Its id, name and aliases. */
  names: string[];
  /** Absent for a rule that no technique names. */
  technique?: TechniqueReport;
}

export function listingsOf(techniques: TechniqueReport[]): Listing[] {
  const named = new Set(techniques.flatMap(({ id, rules }) => [id, ...rules]));
  const rules = RULES.filter(({ name, isRefuted }) => !isRefuted && !named.has(name));
  return [
    ...techniques.map((technique) => {
      const { id, name, aliases, family_title } = technique;
      return { id, name, family: family_title, names: [id, name, ...aliases], technique };
    }),
    ...rules.map(({ name }) => ({ id: name, name, family: "Other proved rules", names: [name] })),
  ];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** `text` from each of its words on, with no spaces, so that `xwing` finds `Finned X-wing`. */
function endsOf(text: string): string[] {
  return wordsOf(text).map((_, at, words) => words.slice(at).join(""));
}

/** The listings in whose names or family each word of `query` starts a word. The closest names come first. */
export function searched(all: Listing[], query: string): Listing[] {
  const words = wordsOf(query);
  const [first = "", whole] = [words[0], words.join("")];
  const matches = ({ names, family }: Listing) =>
    words.every((word) => [...names, family].flatMap(endsOf).some((end) => end.startsWith(word)));
  const distance = ({ names }: Listing) => {
    const joined = names.map((name) => wordsOf(name).join(""));
    return joined.includes(whole) ? 0 : joined.some((name) => name.startsWith(first)) ? 1 : 2;
  };
  return all.filter(matches).sort((a, b) => distance(a) - distance(b));
}
