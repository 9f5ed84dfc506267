// The option that the library's messages name as `--rules classic`.

import type { ViewProps } from "../state";

/** It shows while it is ticked, or one of `errors` names it. */
export function RulesChoice({ state, update, errors }: Omit<ViewProps, "steps"> & { errors: unknown[] }) {
  const isClassic = state.rules === "classic";
  if (!isClassic && !errors.some((it) => typeof it === "string" && it.includes("--rules"))) return null;
  return (
    <label class="choice rules-choice">
      <input
        type="checkbox"
        checked={isClassic}
        onChange={() => update({ rules: isClassic ? "stated" : "classic" })}
      />
      <span>
        Use the classic rules, whatever a title says (<code>--rules classic</code>)
      </span>
    </label>
  );
}
