// Runs a task whenever its arguments change, and stops the run that they make obsolete.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Job, Options, Progress } from "soundoku";
import { perform } from "./pool";
import type { Result, Results, Tasks } from "./tasks";

/** How long typing must pause before a task starts. */
export const TYPING_PAUSE_MS = 200;

export interface Task<T> {
  /** Differs from one run to the next. */
  key: string;
  phase: "idle" | "running" | "done" | "stopped" | "failed";
  /** The result for the present arguments. */
  value?: T;
  error?: string;
  progress?: Progress;
  stop: () => void;
  restart: () => void;
}

type Run<T> = Omit<Task<T>, "stop" | "restart">;

/** Restarts each task that has failed. One cause, such as a module that did not load, fails them all. */
const retries = new Set<() => void>();

function useRun<T>(name: keyof Tasks, args: unknown[] | undefined, delay: number): Task<T> {
  const [attempt, setAttempt] = useState(0);
  const key = args ? JSON.stringify([attempt, args]) : "";
  const [run, setRun] = useState<Run<T>>({ key: "", phase: "idle" });
  const controller = useRef<AbortController>(undefined);

  useEffect(() => {
    setRun({ key, phase: key ? "running" : "idle" });
    if (!key) return;
    const isFirst = !controller.current;
    const own = (controller.current = new AbortController());
    const report = (news: Omit<Run<T>, "key">) => {
      if (!own.signal.aborted) setRun({ key, ...news });
    };
    const start = () => {
      const [, args] = JSON.parse(key) as [number, unknown[]];
      perform({ name, args }, own.signal, (progress) => report({ phase: "running", progress })).then(
        (value) => report({ phase: "done", value: value as T }),
        (error: unknown) => report({ phase: "failed", error: (error as Error).message }),
      );
    };
    const timer = setTimeout(start, isFirst ? 0 : delay);
    return () => {
      clearTimeout(timer);
      own.abort();
    };
  }, [name, key, delay]);

  const present: Run<T> = run.key === key ? run : { key, phase: key ? "running" : "idle" };
  const hasFailed = present.phase === "failed";
  useEffect(() => {
    const retry = () => setAttempt((old) => old + 1);
    if (hasFailed) retries.add(retry);
    return () => retries.delete(retry);
  }, [hasFailed]);

  const stop = () => {
    controller.current?.abort();
    setRun({ key, phase: "stopped" });
  };
  const restart = () => {
    setAttempt(attempt + 1);
    for (const retry of retries) retry();
  };
  return { ...present, stop, restart };
}

/** `value`, or while the next is awaited the one before. That may be shown dimmed, but never as a verdict. */
export function useLatest<T>(value: T | undefined, isAwaited: boolean | undefined): T | undefined {
  const latest = useRef<T>(undefined);
  if (value !== undefined || !isAwaited) latest.current = value;
  return latest.current;
}

/** Calls `act` once for each run of a task that ends, with its result or its error. */
export function useOutcome<T>(
  { key, phase, value, error }: Task<T>,
  act: (value?: T, error?: string) => void,
) {
  useLayoutEffect(() => {
    if (phase === "done" || phase === "failed") act(value, error);
    // eslint-disable-next-line hooks/exhaustive-deps -- A new `act` is no new outcome.
  }, [key, phase]);
}

/** Runs the task `name`, unless there are no arguments. */
export function useTask<N extends Exclude<keyof Tasks, "one" | "each">>(
  name: N,
  args: Parameters<Tasks[N]> | undefined,
  delay = 0,
): Task<ReturnType<Tasks[N]>> {
  return useRun(name, args, delay);
}

/** Runs a job on one item, unless there is no input. */
export function useJob<J extends Job>(
  job: J,
  input: string | undefined,
  options: Options[J],
  delay = 0,
): Task<Result<J>> {
  return useRun("one", input === undefined ? undefined : [job, input, options], delay);
}

/** Runs a job on each item of the input, unless there is none. */
export function useJobOnEach<J extends Job>(
  job: J,
  input: string | undefined,
  options: Options[J],
  delay = 0,
): Task<Results<J>> {
  return useRun("each", input === undefined ? undefined : [job, input, options], delay);
}
