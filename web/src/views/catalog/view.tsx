// The view that lists the techniques, and shows one with its example and its rules.

import { useState } from "preact/hooks";
import type { Status, TechniqueReport } from "soundoku";
import { useJob, useTask } from "../../jobs/use-task";
import { Figure } from "../../parts/figure";
import { Badge, Pending } from "../../parts/verdict";
import { ruleText } from "../../rules";
import { ruleShown, type ViewProps } from "../../state";
import { listingsOf, searched } from "./search";

const EVIDENCE: Record<TechniqueReport["evidence"], [Status, string]> = {
  proved: ["good", "Its rules are proved for all grids."],
  "reason-checked": ["good", "The reason of each of its steps is checked when the step is made."],
  unsound: ["wrong", "It is known to be wrong, and no solve uses it."],
};

function RuleText({ name, update }: { name: string } & Pick<ViewProps, "update">) {
  const text = ruleText(name) ?? "";
  return (
    <section aria-label={`Rule ${name}`}>
      <pre tabIndex={0}>{text}</pre>
      <button class="primary" onClick={() => update(ruleShown(text))}>
        Edit the rule
      </button>
    </section>
  );
}

/** A proved rule that no technique names. */
function LoneRule({ name, update }: { name: string } & Pick<ViewProps, "update">) {
  const task = useJob("prove", ruleText(name), {});
  const proof = task.value;
  return (
    <article class="card technique" aria-label={name}>
      <header>
        <h2>{name}</h2>
        {proof && <Badge status={proof.status}>{proof.report.verdict}</Badge>}
      </header>
      <p class="note">This is a rule, and no technique of the solver.</p>
      <Pending task={task} doing="Proving" />
      {proof?.page && (
        <Figure page={proof.page} noun="picture">
          <RuleText name={name} update={update} />
        </Figure>
      )}
    </article>
  );
}

function Technique({ technique, update }: { technique: TechniqueReport } & Pick<ViewProps, "update">) {
  const task = useJob("techniques", technique.id, {});
  const [status, meaning] = EVIDENCE[technique.evidence];
  const position = task.value?.report.example?.position;
  const names = technique.rules.length > 0 ? technique.rules : [technique.id];
  const rules = names.filter(ruleText);
  const pencil = useJob("convert", position && JSON.stringify(position), { to: "pencil" }).value?.file;
  const ask = () =>
    update({ view: "why", question: "claim", post: pencil, claim: "", askedIn: 0, answer: 0 });
  return (
    <article class="card technique" aria-label={technique.name}>
      <header>
        <h2>{technique.name}</h2>
        <Badge status={status}>{technique.evidence}</Badge>
      </header>
      <p>{technique.pattern}</p>
      <p>{technique.why}</p>
      <p class="note">
        {meaning} {technique.assumes_unique && "It assumes that the puzzle has one solution. "}
        {technique.aliases.length > 0 && `Also called ${technique.aliases.join(", ")}. `}
        {rules.length === 0 && "No rule states it yet."}
      </p>
      <Pending task={task} doing="Finding an example" />
      {task.value?.page && (
        <Figure page={task.value.page} actions={pencil && <button onClick={ask}>Ask about this grid</button>}>
          {rules.map((name) => (
            <RuleText key={name} name={name} update={update} />
          ))}
        </Figure>
      )}
    </article>
  );
}

export function CatalogView({ state, update }: ViewProps) {
  const task = useTask("catalog", []);
  const [query, setQuery] = useState("");
  if (!task.value) return <Pending task={task} doing="Loading" />;
  const all = listingsOf(task.value);
  const found = searched(all, query);
  const families = [...new Set(found.map((listing) => listing.family))];
  const shown = all.find((listing) => listing.id === state.technique) ?? all[0];
  const search = (text: string) => {
    const [best] = text.trim() ? searched(all, text) : [];
    setQuery(text);
    if (best) update({ technique: best.id });
  };
  return (
    <div class="workspace catalog">
      <section class="input card" aria-label="Techniques">
        <div class="toolbar">
          <input
            type="search"
            aria-label="Search the catalog"
            placeholder={`Search ${task.value.length} techniques`}
            value={query}
            onInput={(event) => search(event.currentTarget.value)}
          />
        </div>
        {found.length === 0 && <p class="pad note">No technique has such a name.</p>}
        <select
          size={20}
          aria-label="Technique"
          hidden={found.length === 0}
          value={shown?.id}
          onChange={(event) => update({ technique: event.currentTarget.value })}
        >
          {families.map((family) => (
            <optgroup key={family} label={family}>
              {found
                .filter((listing) => listing.family === family)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </section>
      <div class="output">
        {shown?.technique && <Technique key={shown.id} technique={shown.technique} update={update} />}
        {shown && !shown.technique && <LoneRule key={shown.id} name={shown.name} update={update} />}
      </div>
    </div>
  );
}
