// The 81 cells over a board, for mouse, finger and keyboard, and the keypad that goes with them.

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { cellName, NINE } from "../cells";

/** The selection until the grid is first used. */
export const NO_CELL = -1;

interface Props {
  label: string;
  selected: number;
  onSelect: (cell: number) => void;
  /** Takes a key that was pressed in the selected cell, and says whether it was used. */
  onKey: (key: string) => boolean;
  onPaste: (text: string) => void;
  /** What a cell holds, for a screen reader. */
  describe: (cell: number) => string;
  content: (cell: number) => ComponentChildren;
}

/** The cell that `key` moves to, if it is such a key. */
function moved(cell: number, key: string): number | undefined {
  const column = cell % 9;
  return {
    ArrowLeft: (cell + 80) % 81,
    ArrowRight: (cell + 1) % 81,
    ArrowUp: (cell + 72) % 81,
    ArrowDown: (cell + 9) % 81,
    Home: cell - column,
    End: cell - column + 8,
  }[key];
}

export function CellGrid({ label, selected, onSelect, onKey, onPaste, describe, content }: Props) {
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  // A browser sends a paste to the selection, which a grid does not have.
  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain");
      if (text && document.activeElement === grid.current) onPaste(text.replace(/\r\n?/g, "\n"));
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [onPaste]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = moved(selected, event.key);
    if (target !== undefined) onSelect(target);
    if (target !== undefined || onKey(event.key)) event.preventDefault();
  };
  return (
    <div
      ref={grid}
      class="cells"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={selected === NO_CELL ? undefined : `${id}-${selected}`}
      onFocus={() => onSelect(Math.max(selected, 0))}
      onKeyDown={onKeyDown}
    >
      {NINE.map((row) => (
        <div key={row} role="row">
          {NINE.map((column) => 9 * row + column).map((cell) => (
            <div
              key={cell}
              id={`${id}-${cell}`}
              role="gridcell"
              aria-selected={cell === selected}
              aria-label={`${cellName(cell)}: ${describe(cell)}`}
              onClick={() => onSelect(cell)}
            >
              {content(cell)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Gives the focus to the grid on show, once the page has followed any change. */
export function focusGrid(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".cells")?.focus({ preventScroll: true }));
}

/** After a click of a mouse or a finger on a control of the grid, typing goes on in the grid. */
export function backToGrid(click: MouseEvent): void {
  if (click.detail > 0) focusGrid();
}

export interface Key {
  /** The key of the keyboard that does the same. */
  key: string;
  face?: string;
  title?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
}

export const ERASE: Key = { key: "Delete", face: "⌫", title: "Empty the cell" };

export function Keypad({ keys, onKey }: { keys: Key[]; onKey: (key: string) => unknown }) {
  return (
    <div class="keypad" role="group" aria-label="Keypad" onClick={backToGrid}>
      {keys.map(({ key, face = key, title, isPressed, isDisabled }) => (
        <button
          key={key}
          title={title}
          aria-label={title}
          aria-pressed={isPressed}
          disabled={isDisabled}
          onClick={() => onKey(key)}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
