// A row of choices that takes one stop of Tab, and is changed with the arrow keys.

import { useLayoutEffect, useRef } from "preact/hooks";

/** The label of the row in which a tab was just chosen. The choice may replace the row with its like. */
let justUsed: string | undefined;

interface Props<T> {
  label: string;
  tabs: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
  class?: string;
}

export function Tabs<T extends string>({
  label,
  tabs,
  value,
  onChange,
  class: style = "segments",
}: Props<T>) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (justUsed !== label) return;
    justUsed = undefined;
    row.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  }, [label, value]);
  const choose = (tab: T) => {
    if (tab !== value) justUsed = label;
    onChange(tab);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const index = tabs.findIndex(([tab]) => tab === value);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    const tab = target === undefined || event.altKey ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    choose(tab[0]);
  };
  return (
    <div ref={row} role="tablist" aria-label={label} class={style} onKeyDown={onKeyDown}>
      {tabs.map(([tab, words]) => (
        <button
          key={tab}
          role="tab"
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => choose(tab)}
        >
          {words}
        </button>
      ))}
    </div>
  );
}
