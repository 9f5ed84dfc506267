// What claims and logs share: an input with several answers, of which one is on show.

import type { Job } from "soundoku";
import type { Result, Results } from "../../jobs/tasks";
import type { Task } from "../../jobs/use-task";
import { Tabs } from "../../parts/tabs";
import { Badge, unfinished, type VerdictProps } from "../../parts/verdict";
import type { ViewProps } from "../../state";
import { counted, sentence } from "../../words";

const QUESTIONS = [
  ["claim", "A step or chain"],
  ["log", "A solve log"],
] as const;

export function Question({ state, update }: Omit<ViewProps, "steps">) {
  return (
    <Tabs
      label="What to judge"
      tabs={QUESTIONS}
      value={state.question}
      onChange={(question) => update({ question, answer: 0 })}
    />
  );
}

/** The answer with the number `chosen`, from 1. By default it is the first that is not good. */
export function chosenOf<J extends Job>({ results }: Results<J>, chosen: number): Result<J> | undefined {
  return results[chosen - 1] ?? results.find((it) => it.status !== "good") ?? results[0];
}

/** The banner of a task that has no answer to show. */
export function unanswered<J extends Job>(
  task: Task<Results<J>>,
  doing: string,
  wanted: string,
): VerdictProps {
  const error = task.value?.errors[0];
  if (error) {
    const detail = sentence(error.line ? `line ${error.line}: ${error.error}` : error.error);
    return { status: "bad-input", word: "Nothing to judge yet", detail };
  }
  return task.value || task.phase === "idle"
    ? { word: "Nothing to judge yet", detail: wanted }
    : unfinished(task, doing);
}

/** The words after a verdict that say that it is not about all of the input. */
export function aboutTheRest<J extends Job>({ count, errorCount }: Results<J>, noun: string): string {
  const others = count > 1 ? `This is one of ${counted(count, noun)}.` : "";
  return others + (errorCount > 0 ? " Some of the input could not be read." : "");
}

interface Props<J extends Job> {
  all: Results<J>;
  shown?: Result<J>;
  describe: (result: Result<J>) => [verdict: string, words: string];
  onChoose: (chosen: number) => void;
}

export function AnswerList<J extends Job>({ all, shown, describe, onChoose }: Props<J>) {
  if (all.count < 2) return null;
  return (
    <ul class="answers" aria-label="Answers">
      {all.results.map((result, index) => {
        const [verdict, words] = describe(result);
        return (
          <li key={index}>
            <button aria-current={result === shown} onClick={() => onChoose(index + 1)}>
              <Badge status={result.status}>{verdict}</Badge> <span>{words}</span>
            </button>
          </li>
        );
      })}
      {all.count > all.results.length && (
        <li class="note">
          {all.results.length} of {all.count} are listed, failures first.
        </li>
      )}
    </ul>
  );
}
