// Changes that make a refuted rule hold.

import { useJob } from "../../jobs/use-task";
import { Prose } from "../../parts/prose";
import { toast } from "../../parts/toast";
import { Pending, showVerdict } from "../../parts/verdict";
import { capitalised } from "../../words";

export function Repairs({ rule, onApply }: { rule: string; onApply: (rule: string) => void }) {
  const task = useJob("prove", rule, { repair: true });
  const repairs = task.value && (task.value.report.repairs ?? []);
  const cut = task.value?.report.repairs_cut;
  const apply = (repaired: string) => {
    onApply(repaired);
    toast("The repair is applied. Undo takes it back.");
    showVerdict();
  };
  return (
    <section aria-label="Repairs">
      <h3>Repairs</h3>
      <Pending task={task} doing="Searching" />
      {repairs?.length === 0 && <p class="note">No small change that makes the rule hold was found.</p>}
      <ul class="offers">
        {repairs?.map(({ change, rule: repaired }) => (
          <li key={repaired}>
            <span>
              <Prose text={capitalised(change)} />
            </span>
            <button aria-label={`Apply: ${change}`} onClick={() => apply(repaired)}>
              Apply
            </button>
          </li>
        ))}
      </ul>
      {cut && <p class="note">The search was cut short: {cut}.</p>}
    </section>
  );
}
