// A result: its pictures one at a time, their words, and the ways to take them along.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "soundoku";
import { Board, Legend } from "./board";
import { Icon } from "./icon";
import { Prose } from "./prose";
import { Exports } from "./share";

interface StepperProps {
  /** What is counted, such as `step`. */
  noun: string;
  index: number;
  count: number;
  onChange: (index: number) => void;
}

export function Stepper({ noun, index, count, onChange }: StepperProps) {
  const move = (by: number) => onChange(Math.min(Math.max(index + by, 0), count - 1));
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -count, End: count }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    move(by);
  };
  return (
    <div class="stepper" onKeyDown={onKeyDown}>
      <button aria-label={`Previous ${noun}`} aria-disabled={index === 0} onClick={() => move(-1)}>
        <Icon name="back" />
      </button>
      <button aria-label={`Next ${noun}`} aria-disabled={index === count - 1} onClick={() => move(1)}>
        <Icon name="on" />
      </button>
      <input
        type="range"
        aria-label={`Which ${noun}`}
        min={1}
        max={count}
        value={index + 1}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber - 1)}
      />
      <span>
        {index + 1} of {count}
      </span>
    </div>
  );
}

interface Props {
  page: Page;
  /** What a scene is called, by default `step`. */
  noun?: string;
  /** Whether the page belongs to an earlier input. */
  isStale?: boolean;
  /** The scene on show and the way to change it, if the caller keeps those. */
  position?: [number, (index: number) => void];
  /** Lies over the board. */
  overlay?: ComponentChildren;
  /** Stands below the board. */
  controls?: ComponentChildren;
  /** Stands beside the exports. */
  actions?: ComponentChildren;
  /** Stands above the caption. */
  lead?: ComponentChildren;
  /** Follows the caption. */
  children?: ComponentChildren;
}

export function Figure({
  page,
  noun = "step",
  isStale,
  position,
  overlay,
  controls,
  actions,
  lead,
  children,
}: Props) {
  const own = useState(0);
  const [wanted, setIndex] = position ?? own;
  const index = Math.min(wanted, page.scenes.length - 1);
  const scene = page.scenes[index];
  return (
    <figure class={isStale ? "figure stale" : "figure"}>
      {scene && (
        <div class="picture">
          {page.scenes.length > 1 && (
            <Stepper noun={noun} index={index} count={page.scenes.length} onChange={setIndex} />
          )}
          <Board scene={scene}>{overlay}</Board>
          {controls}
          <Legend scene={scene} />
        </div>
      )}
      <figcaption inert={isStale}>
        {lead}
        {scene && (scene.title || scene.caption.length > 0) && (
          <div class="caption" aria-live="polite">
            {scene.title && (
              <h3>
                <Prose text={scene.title} />
              </h3>
            )}
            {scene.caption.map((paragraph, at) => (
              <p key={at}>
                <Prose text={paragraph} />
              </p>
            ))}
          </div>
        )}
        {children}
        <div class="buttons">
          {actions}
          <Exports name={page.title} of={scene ?? page} />
        </div>
      </figcaption>
    </figure>
  );
}
