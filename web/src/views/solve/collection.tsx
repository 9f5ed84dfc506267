// Choosing among the puzzles of a text, and how many of them are unique.

import type { Choice } from "../../jobs/puzzles";
import { TYPING_PAUSE_MS, useTask } from "../../jobs/use-task";
import { Stepper } from "../../parts/figure";
import { Pending } from "../../parts/verdict";
import { counted } from "../../words";

interface Props {
  choice: Choice;
  index: number;
  count: number;
  onChoose: (index: number) => void;
}

export function Collection({ choice, index, count, onChoose }: Props) {
  const task = useTask("survey", [choice.text, choice.options], TYPING_PAUSE_MS);
  const survey = task.value;
  return (
    <section class="pad collection" aria-label="Collection">
      <Stepper noun="puzzle" index={index} count={count} onChange={onChoose} />
      <Pending task={task} doing="Checking them all" />
      {survey && (
        <p>
          {counted(count, "puzzle")}: {survey.unique.toLocaleString()} unique
          {survey.faultyCount > 0 && `, and ${survey.faultyCount.toLocaleString()} not:`}
        </p>
      )}
      <div class="buttons">
        {survey?.faulty.map((faulty) => (
          <button
            key={faulty.index}
            aria-pressed={faulty.index === index}
            onClick={() => onChoose(faulty.index)}
          >
            Line {faulty.line}
          </button>
        ))}
      </div>
      {survey && survey.faultyCount > survey.faulty.length && (
        <p class="note">
          The first {survey.faulty.length} of {survey.faultyCount.toLocaleString()} are listed.
        </p>
      )}
    </section>
  );
}
