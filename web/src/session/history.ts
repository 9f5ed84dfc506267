// The history of one text, through which Undo and Redo move.

import { SUBJECTS, type State, type Subject } from "../state";
import { LONG_TEXT, newId, sizeOf, type Version } from "./versions";

const MAX_VERSIONS = 1000;
/** The characters of all long versions together. */
const MAX_LONG = 50e6;
/** A longer pause ends a run of typing. */
const RUN_PAUSE_MS = 1000;

export interface History {
  versions: Version[];
  /** The index of the version on show. */
  at: number;
  /** The run of typing that made that version: 1 if it adds characters or -1, and the time of its last key. */
  run?: { growth: number; time: number };
}

function versionOf(subject: Subject, state: State): Version {
  const fields = Object.fromEntries(SUBJECTS[subject].map((name) => [name, state[name]]));
  return { id: newId(), time: 0, subject, fields };
}

function holds(version: Version | undefined, state: State): boolean {
  return !!version && SUBJECTS[version.subject].every((name) => version.fields[name] === state[name]);
}

/** Drops the oldest versions that pass the limits. A long text never pushes out a short one. */
function trimmed(versions: Version[]): Version[] {
  let long = 0;
  const fits = (version: Version, age: number) =>
    sizeOf(version) <= LONG_TEXT || (long += sizeOf(version)) <= MAX_LONG || age < 2;
  return versions.toReversed().filter(fits).slice(0, MAX_VERSIONS).reverse();
}

/** `versions` with `newest` added at the end, or moved there. */
function endingIn(versions: Version[], newest: Version): Version[] {
  const last = versions.at(-1);
  if (last === newest) return versions;
  const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
  return [...versions.filter((version) => version !== newest), { ...newest, time }];
}

/**
 * The history with which a visit opens, or goes on after a reload. Undo leads from `state` through the
 * visit's `own` versions to the `saved` work, and then through those of other visits and tabs.
 */
export function opened(subject: Subject, all: Version[], own: History, saved: State, state: State): History {
  const ids = new Set(own.versions.map(({ id }) => id));
  const others = all.filter(({ id }) => !ids.has(id));
  const showing = (versions: Version[], state: State) =>
    endingIn(versions, versions.findLast((version) => holds(version, state)) ?? versionOf(subject, state));
  const earlier = ids.size > 0 ? others : showing(others, saved);
  const versions = [...earlier, ...own.versions];
  if (holds(own.versions[own.at], state)) return { versions, at: earlier.length + own.at };
  const extended = showing(versions, state);
  return { versions: extended, at: extended.length - 1 };
}

/** The history once the text is that of `state`. An edit after Undo keeps what was undone, further back. */
export function edited(history: History, state: State, isTyped: boolean): History {
  const { versions, at, run } = history;
  const shown = versions[at];
  if (!shown || holds(shown, state)) return history;
  const next = versionOf(shown.subject, state);
  const growth = sizeOf(next) - sizeOf(shown);
  const key = isTyped && Math.abs(growth) === 1 ? { growth, time: Date.now() } : undefined;
  if (key && run?.growth === growth && key.time - run.time < RUN_PAUSE_MS) {
    return { versions: versions.with(at, { ...shown, fields: next.fields }), at, run: key };
  }
  const kept = trimmed(endingIn(endingIn(versions, shown), next));
  return { versions: kept, at: kept.length - 1, run: key };
}
