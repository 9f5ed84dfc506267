// Entering a puzzle digit by digit. A key changes one character of the text, and leaves the rest as it is.

import { useRef, useState } from "preact/hooks";
import { cellName, DIGITS } from "../../cells";
import type { Choice } from "../../jobs/puzzles";
import { useLatest, useOutcome, useTask } from "../../jobs/use-task";
import { Board } from "../../parts/board";
import { CellGrid, ERASE, Keypad } from "../../parts/cell-grid";
import { toast } from "../../parts/toast";
import { Pending } from "../../parts/verdict";
import { withGiven, type Sheet } from "../../sheet";

const KEYS = [...DIGITS.map((key) => ({ key })), ERASE];
const BLANKS = [".", "0", " ", "Delete", "Backspace"];

interface Props {
  choice: Choice;
  onChange: (sheet: Sheet) => void;
  onPaste: (text: string) => void;
}

/** The sheet of the chosen puzzle, and a way to write in it. Keys that come before the sheet wait for it. */
function useSheet({ choice, onChange }: Omit<Props, "onPaste">) {
  const [written, setWritten] = useState<Sheet>();
  const isWritten = written?.text === choice.text && written.item === choice.item && !choice.line;
  const task = useTask("sheetOf", isWritten ? undefined : [choice, []]);
  const sheet = isWritten ? written : task.value;
  const waiting = useRef<[cell: number, digit: string][]>([]);
  const flush = (sheet?: Sheet) => {
    const keys = waiting.current.splice(0);
    if (!sheet) return;
    const [placed] = keys.find(([cell, digit]) => digit !== "." && sheet.offsets[cell] === undefined) ?? [];
    if (placed !== undefined) toast(`${cellName(placed)} holds a placed digit. Change it under Paste.`);
    const changed = keys.reduce((all, [cell, digit]) => withGiven(all, cell, digit), sheet);
    if (changed.text === sheet.text) return;
    setWritten(changed);
    onChange(changed);
  };
  useOutcome(task, flush);
  const write = (cell: number, digit: string) => {
    waiting.current.push([cell, digit]);
    if (task.phase !== "running") flush(sheet);
  };
  return { task, shown: useLatest(sheet, task.phase === "running" && choice.text !== ""), write };
}

export function Enter({ choice, onChange, onPaste }: Props) {
  const { task, shown, write } = useSheet({ choice, onChange });
  /** `typed` is the cell in which the last key was typed, until another is chosen. */
  const [{ selected, typed }, setCursor] = useState<{ selected: number; typed?: number }>({ selected: 0 });
  const given = (cell: number) => shown?.givens.charAt(cell).replace(".", "") ?? "";
  const placed = (cell: number) => shown?.placed.charAt(cell).replace(".", "") ?? "";
  /** Typing moves on, so that a puzzle can be typed row by row. The keypad does not. */
  const enter = (key: string, isTyped: boolean) => {
    if (!BLANKS.includes(key) && !DIGITS.includes(key)) return false;
    const behind = typed ?? (given(selected) ? selected : Math.max(selected - 1, 0));
    const cell = key === "Backspace" ? behind : selected;
    write(cell, DIGITS.includes(key) ? key : ".");
    setCursor(
      isTyped && key.length === 1 ? { selected: Math.min(cell + 1, 80), typed: cell } : { selected: cell },
    );
    return true;
  };
  return (
    <div class="pad">
      <Board>
        <CellGrid
          label="Givens"
          selected={selected}
          onSelect={(selected) => setCursor({ selected })}
          onKey={(key) => enter(key, true)}
          onPaste={onPaste}
          describe={(cell) => given(cell) || (placed(cell) ? `placed ${placed(cell)}` : "blank")}
          content={(cell) => (
            <span class={given(cell) ? "entered" : "entered placed"}>{given(cell) || placed(cell)}</span>
          )}
        />
      </Board>
      <Keypad keys={KEYS} onKey={(key) => enter(key, false)} />
      {!shown && <Pending task={task} doing="Reading" />}
      <p class="note">
        Type row by row, with a space or 0 for a blank.{" "}
        {task.value && choice.text.trim() && task.value.text !== choice.text
          ? "The text stays as it is, and your changes go to a copy beside it."
          : "The rest of the text stays as it is."}
      </p>
    </div>
  );
}
