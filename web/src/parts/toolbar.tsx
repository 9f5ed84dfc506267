// The row above a view's text.

import type { ComponentChildren } from "preact";
import type { Steps } from "../state";
import { OpenFile } from "./open-file";
import { UndoButtons } from "./undo";

interface Props {
  tabs: ComponentChildren;
  steps: Steps;
  /** Takes the text of an opened file. */
  onOpen: (text: string) => void;
  /** The view's own tools. */
  children?: ComponentChildren;
}

export function Toolbar({ tabs, steps, onOpen, children }: Props) {
  return (
    <div class="toolbar">
      {tabs}
      <div class="tools">
        <UndoButtons steps={steps} />
        {children}
        <OpenFile onText={onOpen} />
      </div>
    </div>
  );
}
