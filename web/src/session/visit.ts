// A visit begins when the page or a link is opened, and lasts through reloads. Each entry of the browser's
// history names its visit, so Back leads from a link to the work before it.
//
// The tab's storage holds each visit, and the site's storage the work for a later one. Both are written at
// once, but leave out long texts: those are found by the ids of their versions.

import { INITIAL, restored, SUBJECTS, type State, type Subject } from "../state";
import { load, store } from "../storage";
import { opened, type History } from "./history";
import { fromFragment, LinkError } from "./link";
import { loadVersions, LONG_TEXT, newId, saveVersions, type Version } from "./versions";

export interface Visit {
  id: string;
  state: State;
  histories: Record<Subject, History>;
  /** Why the link in the address was not opened. */
  problem?: string;
}

/** What an entry of the browser's history holds. Within a visit, Back changes the view and undoes no edit. */
export interface Place extends Pick<State, "view" | "technique"> {
  visit: string;
}

interface StoredVisit {
  state: unknown;
  histories: Partial<Record<Subject, { ids: string[]; at: number }>>;
}

export function placeOf({ id, state: { view, technique } }: Visit): Place {
  return { visit: id, view, technique };
}

export function bySubject<T>(make: (subject: Subject) => T): Record<Subject, T> {
  const entries = (Object.keys(SUBJECTS) as Subject[]).map((subject) => [subject, make(subject)]);
  return Object.fromEntries(entries) as Record<Subject, T>;
}

/** The fields with `undefined` for each long text, which JSON then leaves out. */
function shortened(fields: Partial<State>): object {
  const short = (value: unknown) =>
    typeof value === "string" && value.length > LONG_TEXT ? undefined : value;
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, short(value)]));
}

/** The state of stored `fields`, with what they leave out taken from `versions`. */
function stateOf(fields: unknown, versions: (Version | undefined)[] = []): State | undefined {
  try {
    return fields ? restored(Object.assign({}, ...versions.map((it) => it?.fields), fields)) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a visit for a reload and for Back. */
export function keepVisit({ id, state, histories }: Visit): void {
  const listed = ({ versions, at }: History) => ({ ids: versions.map((version) => version.id), at });
  const stored: StoredVisit = {
    state: shortened(state),
    histories: bySubject((it) => listed(histories[it])),
  };
  store("sessionStorage", `visit.${id}`, stored);
  store("sessionStorage", "visit", id);
}

/** The place that this tab was at, after a reload. One that meets a change of the address loses the entry's state. */
function reloadedPlace(): Partial<Place> | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" ? { visit: load("sessionStorage", "visit") as string } : undefined;
}

/** Keeps `change` and the versions in `shown` for a later visit. All else stays as any tab has left it. */
export function keepWork(change: Partial<State>, shown: Version[]): void {
  const old = load("localStorage", "state");
  const fields = shortened(shown.reduce((all, version) => ({ ...all, ...version.fields }), change));
  store("localStorage", "state", Object.assign({}, stateOf(old) && old, fields));
  const ids = Object.fromEntries(shown.map(({ subject, id }) => [subject, id]));
  store("localStorage", "versions", { ...(load("localStorage", "versions") as object), ...ids });
}

/** The state of the link in the address, or else `fallback` with the cause. */
async function linked(fallback: State): Promise<Pick<Visit, "state" | "problem">> {
  try {
    return { state: location.hash ? await fromFragment(location.hash) : fallback };
  } catch (error) {
    if (error instanceof LinkError) return { state: fallback, problem: error.message };
    throw error;
  }
}

/** The state of a tab that version 1 left, if the tab is still at the same address. It is read only once. */
function leftByVersion1(): State | undefined {
  if (load("sessionStorage", "fragment") !== location.hash) return undefined;
  store("sessionStorage", "fragment", null);
  return stateOf(load("sessionStorage", "state"));
}

/** The visit of the present entry of the browser's history, or else a new one from its link or the saved work. */
export async function opening(previous?: Visit): Promise<Visit> {
  const all = await loadVersions();
  const byId = new Map<unknown, Version>(all.map((version) => [version.id, version]));
  const savedIds = Object.values(load("localStorage", "versions") ?? {});
  const saved =
    stateOf(
      load("localStorage", "state"),
      savedIds.map((id) => byId.get(id)),
    ) ?? INITIAL;

  const place = (history.state as Partial<Place> | null) ?? (previous ? undefined : reloadedPlace());
  const stored = load("sessionStorage", `visit.${place?.visit ?? ""}`) as StoredVisit | undefined;
  const own = bySubject((subject): History => {
    const { ids = [], at = 0 } = stored?.histories[subject] ?? {};
    const versions = ids.flatMap((id) => byId.get(id) ?? []);
    return { versions, at: versions.findIndex(({ id }) => id === ids[at]) };
  });
  const resumed = stateOf(
    stored?.state,
    Object.values(own).map(({ versions, at }) => versions[at]),
  );
  const kept = resumed ? { ...resumed, view: place?.view ?? resumed.view } : leftByVersion1();
  const { state, problem } = kept ? { state: kept } : await linked(saved);
  if (problem && previous) {
    history.replaceState(placeOf(previous), "");
    return { ...previous, problem };
  }

  const histories = bySubject((subject) => {
    const versions = all.filter((version) => version.subject === subject);
    const history = opened(subject, versions, own[subject], saved, state);
    void saveVersions(versions, history.versions);
    return history;
  });
  const visit = { id: (resumed && place?.visit) ?? newId(), state, histories, problem };
  keepVisit(visit);
  history.replaceState(placeOf(visit), "");
  return visit;
}
