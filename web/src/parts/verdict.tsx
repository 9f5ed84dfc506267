// Verdicts, and what stands in their place while a task runs or after it has failed.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Status } from "soundoku";
import type { Task } from "../jobs/use-task";
import { capitalised, sentence } from "../words";
import { Icon, type IconName } from "./icon";
import { Prose } from "./prose";

const ICONS: Record<Status, IconName> = {
  good: "tick",
  "no-answer": "query",
  wrong: "cross",
  "bad-input": "alert",
};

export interface VerdictProps {
  /** With none, the banner is neutral. */
  status?: Status;
  word: string;
  detail: ComponentChildren;
  /** Says that the verdict is not about all of the input. */
  note?: string;
  isBusy?: boolean;
  aside?: ComponentChildren;
}

/** The banner. It stays in place, so that a screen reader announces each new verdict. */
export function Verdict({ status, word, detail, note, isBusy, aside }: VerdictProps) {
  return (
    <div id="verdict" class={`verdict ${status ?? "neutral"}`} tabIndex={-1}>
      <span class="emblem">
        {isBusy ? <span class="spinner" /> : <Icon name={status ? ICONS[status] : "dash"} />}
      </span>
      <div role="status" aria-busy={isBusy}>
        <h2>{capitalised(word)}</h2>
        <p>
          {typeof detail === "string" ? <Prose text={detail} /> : detail} {note}
        </p>
      </div>
      {aside}
    </div>
  );
}

/** Brings the banner into sight and gives it the focus. It is for a button that its own click removes. */
export function showVerdict(): void {
  requestAnimationFrame(() => {
    const banner = document.getElementById("verdict");
    banner?.focus({ preventScroll: true });
    banner?.scrollIntoView({ block: "nearest" });
  });
}

/** How far a task has come, and the seconds that it has run. */
function Progress({ task: { progress } }: { task: Task<unknown> }) {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((old) => old + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const total = progress?.total ? ` of ${progress.total.toLocaleString()}` : "";
  const parts = [
    progress && `${progress.done.toLocaleString()}${total} ${progress.unit}`,
    seconds > 0 && `${seconds} s`,
  ];
  return <span class="progress">{parts.filter(Boolean).join(" · ")}</span>;
}

function Action({ task }: { task: Task<unknown> }) {
  const isRunning = task.phase === "running";
  const act = isRunning ? task.stop : task.restart;
  // The second click of a double click would take back the first.
  return <button onClick={(event) => event.detail < 2 && act()}>{isRunning ? "Stop" : "Run again"}</button>;
}

/** The banner for a task that has no result yet. `doing` is such as `Proving`. */
export function unfinished(task: Task<unknown>, doing: string): VerdictProps {
  const aside = <Action task={task} />;
  if (task.phase === "stopped") return { word: "Stopped", aside, detail: "There is no verdict." };
  if (task.phase === "failed")
    return { status: "bad-input", word: "No verdict", aside, detail: sentence(task.error ?? "") };
  return { word: `${doing}…`, isBusy: true, aside, detail: <Progress key={task.key} task={task} /> };
}

/** A line for a side task that has no result yet. */
export function Pending({ task, doing }: { task: Task<unknown>; doing: string }) {
  if (task.phase === "done" || task.phase === "idle") return null;
  return (
    <div class="pending">
      {task.phase === "running" ? (
        <p>
          <span class="spinner" /> {doing}… <Progress key={task.key} task={task} />
        </p>
      ) : (
        <p>{task.phase === "stopped" ? "Stopped." : sentence(task.error ?? "")}</p>
      )}
      <Action task={task} />
    </div>
  );
}

/** A small verdict, with a shape as well as a colour. */
export function Badge({ status, children }: { status: Status; children: ComponentChildren }) {
  return (
    <span class={`badge ${status}`}>
      <Icon name={ICONS[status]} />
      {children}
    </span>
  );
}
