// The view in which a puzzle is checked, rated and solved.

import { useState } from "preact/hooks";
import type { Reading, Result } from "../../jobs/tasks";
import { TYPING_PAUSE_MS, useJob, useLatest, useTask } from "../../jobs/use-task";
import { focusGrid } from "../../parts/cell-grid";
import { Editor, remarkOn, type Edit } from "../../parts/editor";
import { Figure } from "../../parts/figure";
import { RulesChoice } from "../../parts/rules-choice";
import { Tabs } from "../../parts/tabs";
import { Toolbar } from "../../parts/toolbar";
import { unfinished, Verdict, type VerdictProps } from "../../parts/verdict";
import type { Sheet } from "../../sheet";
import { puzzleShown, readOptions, type ViewProps } from "../../state";
import { counted, sentence } from "../../words";
import { Collection } from "./collection";
import { Enter } from "./enter";
import { useMend } from "./mend";
import { Fault, Hint, Rating, Steps } from "./results";

const INPUTS = [
  ["paste", "Paste"],
  ["enter", "Enter digits"],
] as const;

const RESULTS = [
  ["steps", "Step by step"],
  ["hint", "Hint"],
  ["solution", "Solution"],
] as const;

const COUNT_LIMIT = 1000;

function verdictOf({ status, report }: Result<"check">, mistakes: { cause: string }[]): VerdictProps {
  const { verdict, count, puzzle, allowed, claim_fault } = report;
  const subject = allowed
    ? "These pencil marks leave"
    : `With ${counted(puzzle.replaceAll(".", "").length, "given")}, it has`;
  const solutions =
    count === COUNT_LIMIT ? `at least ${counted(count, "solution")}` : counted(count, "solution");
  const [word, found] = {
    unique: ["Unique", "exactly one solution"],
    multiple: ["Not unique", solutions],
    none: ["No solution", "no solution"],
  }[verdict] as [string, string];
  const detail = `${subject} ${found} under the classic rules.`;
  if (claim_fault) {
    return {
      status,
      word: "Wrong solution",
      detail: `In the claimed solution ${claim_fault}.`,
      note: detail,
    };
  }
  if (mistakes.length > 0) {
    const causes = mistakes.map(({ cause }) => sentence(cause)).join(" ");
    return { status: "wrong", word: "Mistake in the game", detail: causes, note: detail };
  }
  return { status, word, detail };
}

/** A verdict on one entry of several, with its line and word of the other entries that are bad. */
function inCollection(verdict: VerdictProps, { chosen, count, errorCount }: Reading): VerdictProps {
  if (!chosen || count + errorCount < 2) return verdict;
  const others = errorCount - (chosen.error ? 1 : 0);
  const unread = others > 0 ? `${counted(others, "other item")} could not be read.` : "";
  return {
    ...verdict,
    word: `${verdict.word} (line ${chosen.line})`,
    note: `${verdict.note ?? ""} ${unread}`,
  };
}

export function SolveView({ state, update, steps }: ViewProps) {
  const { puzzle, puzzleInput, item, line, showing, hints, step } = state;
  const choice = { text: puzzle, item, line, options: readOptions(state) };
  const isEmpty = puzzle.trim() === "";
  const reading = useTask("read", isEmpty ? undefined : [choice], TYPING_PAUSE_MS);
  const { chosen, errors = [], errorCount = 0 } = reading.value ?? {};
  const input = chosen?.position && JSON.stringify(chosen.position);
  const checking = useTask(
    "check",
    chosen?.position && [puzzle, chosen, { ...choice.options, count: COUNT_LIMIT }],
  );
  const [check, refusal] =
    checking.value && "error" in checking.value ? [undefined, checking.value] : [checking.value];
  const diagnosing = useJob("check", check && input, { why: true });

  let verdict = unfinished(reading.value ? checking : reading, "Checking");
  if (check) verdict = verdictOf(check, diagnosing.value?.report.mistakes ?? []);
  if (refusal) verdict = { status: "bad-input", word: "No verdict", detail: sentence(refusal.error) };
  if (chosen?.error)
    verdict = { status: "bad-input", word: "Not a puzzle yet", detail: sentence(chosen.error.error) };
  if (reading.value && !verdict.isBusy) verdict = inCollection(verdict, reading.value);
  if (isEmpty || (reading.value && !chosen)) {
    verdict = { word: "No puzzle", detail: "Paste one, open a file, or enter its digits." };
  }

  const setText = (text: string) => update(puzzleShown(text));
  const edit = (text: string, { line, isTyped }: Edit) => update({ ...puzzleShown(text), line }, isTyped);
  const setSheet = ({ text, item }: Sheet) => update({ ...puzzleShown(text), item });
  const [clearings, setClearings] = useState(0);
  const clear = () => {
    setText("");
    setClearings(clearings + 1);
    if (puzzleInput === "enter") focusGrid();
  };

  const mend = useMend(choice, setSheet);

  const position: [number, (index: number) => void] = [step, (step) => update({ step })];
  const listed = useLatest(reading.value, reading.phase === "running");
  const earlier = useLatest(check, verdict.isBusy);
  return (
    <div class="workspace">
      <Verdict {...verdict} />
      <section class="input card" aria-label="The puzzle">
        <Toolbar
          tabs={
            <Tabs
              label="How to enter the puzzle"
              tabs={INPUTS}
              value={puzzleInput}
              onChange={(puzzleInput) => update({ puzzleInput })}
            />
          }
          steps={steps}
          onOpen={setText}
        >
          <button class="quiet" onClick={clear}>
            Clear
          </button>
        </Toolbar>
        {puzzleInput === "enter" && (
          <Enter key={clearings} choice={choice} onChange={setSheet} onPaste={setText} />
        )}
        <Editor
          label="Puzzle"
          hint="A line of 81 characters, a grid, pencil marks, a link from a Sudoku site, or a whole collection"
          text={puzzle}
          onChange={edit}
          remarks={errors.map(remarkOn)}
          unlisted={errorCount - errors.length}
          shownLine={chosen?.line}
          isHidden={puzzleInput === "enter"}
        />
        <RulesChoice
          state={state}
          update={update}
          errors={[refusal?.error, ...errors.map((it) => it.error)]}
        />
        {listed && listed.count > 0 && listed.count + listed.errorCount > 1 && (
          <Collection
            choice={choice}
            index={line ? (listed.chosen?.index ?? 0) : Math.min(item, listed.count - 1)}
            count={listed.count}
            onChoose={(item) => update({ item, line: 0, step: 0 })}
          />
        )}
      </section>
      <div class="output">
        {!check && earlier?.page && earlier.status !== "good" && (
          <div class="card">
            <Figure page={earlier.page} isStale />
          </div>
        )}
        {check && check.status !== "good" && (
          <div class="card">
            <Fault check={check} task={diagnosing} onMend={check.report.allowed ? undefined : mend} />
          </div>
        )}
        {input && check?.status === "good" && (
          <div class="card">
            <header>
              <Tabs
                label="What to show"
                tabs={RESULTS}
                value={showing}
                onChange={(showing) => update({ showing, step: 0 })}
              />
              <Rating input={input} />
            </header>
            {showing === "steps" && <Steps input={input} step={position} />}
            {showing === "hint" && (
              <Hint
                input={input}
                step={position}
                all={hints === "all"}
                onAll={(all) => update({ hints: all ? "all" : "next", step: 0 })}
              />
            )}
            {showing === "solution" && check.page && (
              <Figure page={check.page}>
                <p class="line">{check.report.solutions[0]}</p>
              </Figure>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
