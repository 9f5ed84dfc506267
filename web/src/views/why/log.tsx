// Auditing a solver's log.

import { useState } from "preact/hooks";
import type { AuditReport } from "soundoku";
import { TYPING_PAUSE_MS, useJobOnEach } from "../../jobs/use-task";
import { Editor, remarkOn, type Remark } from "../../parts/editor";
import { Figure } from "../../parts/figure";
import { RulesChoice } from "../../parts/rules-choice";
import { Toolbar } from "../../parts/toolbar";
import { isTyped } from "../../parts/undo";
import { Verdict } from "../../parts/verdict";
import { readOptions, type ViewProps } from "../../state";
import { counted, sentence } from "../../words";
import { aboutTheRest, AnswerList, chosenOf, Question, unanswered } from "./answers";

const WANTED = "Paste a puzzle, and below it the steps of any solver.";

function remarksOn({ first_wrong: wrong, first_unread: unread, cause }: AuditReport): Remark[] {
  const line = (wrong ?? unread)?.line;
  return line && cause ? [{ severity: wrong ? "error" : "warning", message: cause, line }] : [];
}

function finding(report: AuditReport): string {
  const [remark] = remarksOn(report);
  if (remark) return `Line ${remark.line}: ${remark.message}.`;
  return sentence(report.cause ?? `${counted(report.steps, "step")}, and none loses a solution`);
}

/** The ways in which a log may write row 1, column 2. */
const CELLS = ["A2", "B1", "(1,2)", "(2,1)", "(0,1)", "(1,0)"];

/** The options that the library's messages name as `--puzzle` and `--cells`. They open when one does. */
function LogOptions({ state, update, messages }: Omit<ViewProps, "steps"> & { messages: string[] }) {
  const isWanted = !!(state.logPuzzle || state.cells) || messages.some((it) => /--(puzzle|cells)/.test(it));
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="options"
      open={isOpen || isWanted}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>Options</summary>
      <label class="pad field">
        <span>
          The puzzle, if the log does not give it (<code>--puzzle</code>)
        </span>
        <input
          type="search"
          value={state.logPuzzle}
          placeholder="81 characters"
          spellcheck={false}
          onInput={(event) => update({ logPuzzle: event.currentTarget.value, answer: 0 }, isTyped(event))}
        />
      </label>
      <label class="pad note">
        <span>
          How the log writes r1c2 (<code>--cells</code>)
        </span>
        <select
          value={state.cells}
          onChange={(event) => update({ cells: event.currentTarget.value, answer: 0 })}
        >
          <option value="">r1c2</option>
          {CELLS.map((it) => (
            <option key={it}>{it}</option>
          ))}
        </select>
      </label>
    </details>
  );
}

export function LogView({ state, update, steps }: ViewProps) {
  const setLog = (log: string, isTyped?: boolean) => update({ log, answer: 0 }, isTyped);
  const options = {
    ...readOptions(state),
    file: "log",
    puzzle: state.logPuzzle.trim() || undefined,
    cells: state.cells || undefined,
  };
  const task = useJobOnEach("audit", state.log.trim() ? state.log : undefined, options, TYPING_PAUSE_MS);
  const all = task.value;
  const result = all && chosenOf(all, state.answer);
  const verdict = result
    ? {
        status: result.status,
        word: result.report.verdict,
        detail: finding(result.report),
        note: aboutTheRest(all, "solve"),
      }
    : unanswered(task, "Auditing", WANTED);
  const remarks = all
    ? [...all.errors.map(remarkOn), ...all.results.flatMap((it) => remarksOn(it.report))]
    : [];
  const messages = [...remarks.map((it) => it.message), result?.report.cause ?? ""];
  const reasons = result?.report.reasons;
  return (
    <div class="workspace">
      <Verdict {...verdict} />
      <section class="input card" aria-label="The log">
        <Toolbar tabs={<Question state={state} update={update} />} steps={steps} onOpen={setLog} />
        <Editor
          label="Log"
          hint={WANTED}
          text={state.log}
          onChange={(text, edit) => setLog(text, edit.isTyped)}
          remarks={remarks}
          unlisted={all && all.errorCount - all.errors.length}
          shownLine={result && remarksOn(result.report)[0]?.line}
        />
        <RulesChoice state={state} update={update} errors={messages} />
        <LogOptions state={state} update={update} messages={messages} />
        {all && (
          <AnswerList
            all={all}
            shown={result}
            describe={({ report }) => [
              report.verdict,
              `Line ${report.line}: ${counted(report.steps, "step")}`,
            ]}
            onChoose={(answer) => update({ answer })}
          />
        )}
      </section>
      <div class="output">
        {result?.page && (
          <div class="card">
            <Figure page={result.page}>
              {reasons && (
                <p class="note">
                  The reasoning was checked in {counted(reasons.checked, "step")}, and only the conclusions in{" "}
                  {reasons.unchecked}.
                </p>
              )}
            </Figure>
          </div>
        )}
      </div>
    </div>
  );
}
