// Applying a mend to the text in which its puzzle stands.

import { useState } from "preact/hooks";
import { cellNamed } from "../../cells";
import type { Choice } from "../../jobs/puzzles";
import { useOutcome, useTask } from "../../jobs/use-task";
import { toast } from "../../parts/toast";
import { showVerdict } from "../../parts/verdict";
import { withGiven, type Sheet } from "../../sheet";
import { sentence } from "../../words";

/** A function that makes changes such as `r1c2=5` in the puzzle that is chosen when it is called. */
export function useMend(choice: Choice, onChange: (sheet: Sheet) => void): (changes: string[]) => void {
  const [mend, setMend] = useState<{ choice: Choice; changes: string[] }>();
  const givens = (mend?.changes ?? []).map((it) => [cellNamed(it.slice(0, 4)) ?? 0, it.slice(-1)] as const);
  const task = useTask("sheetOf", mend && [mend.choice, givens.map(([cell]) => cell)]);
  useOutcome(task, (sheet, error) => {
    setMend(undefined);
    if (error) toast(sentence(error));
    if (!sheet || mend?.choice.text !== choice.text) return;
    onChange(givens.reduce((all, [cell, digit]) => withGiven(all, cell, digit), sheet));
    if (sheet.text !== choice.text) toast("The mended puzzle is added to the text, and the original stays.");
    showVerdict();
  });
  return (changes) => setMend({ choice, changes });
}
