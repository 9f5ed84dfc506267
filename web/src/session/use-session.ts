// The state of the page. Each change of it goes to its history and to storage at once, and to the address
// after a moment, so that it can be shared.

import { useEffect, useRef, useState } from "preact/hooks";
import { subjectOf, type State, type Subject, type ViewProps } from "../state";
import { edited, type History } from "./history";
import { toFragment } from "./link";
import { saveVersions } from "./versions";
import { bySubject, keepVisit, keepWork, opening, placeOf, type Place, type Visit } from "./visit";

const ADDRESS_DELAY_MS = 400;

/** The choices among a text's results, which start anew with another version of it. */
const RESET: Record<Subject, Partial<State>> = {
  rule: { example: 0 },
  puzzle: { step: 0 },
  post: { answer: 0 },
  log: { answer: 0 },
};

export function useSession(first: Visit): ViewProps & { problem?: string; isUnsaved: boolean } {
  const [visit, setVisit] = useState(first);
  const latest = useRef(visit);
  const [isEdited, setEdited] = useState(false);
  const [isUnsaved, setUnsaved] = useState(false);

  const commit = (change: Partial<State>, histories: Record<Subject, History>) => {
    const old = latest.current;
    const next = { id: old.id, state: { ...old.state, ...change }, histories };
    if (next.state.view !== old.state.view) {
      history.replaceState(placeOf(old), "");
      history.pushState(placeOf(next), "");
    }
    const moved = (Object.keys(histories) as Subject[]).filter((it) => histories[it] !== old.histories[it]);
    for (const subject of moved) {
      const saving = saveVersions(old.histories[subject].versions, histories[subject].versions);
      void saving.then((isSaved) => setUnsaved(!isSaved));
    }
    keepWork(
      change,
      moved.flatMap((it) => histories[it].versions[histories[it].at] ?? []),
    );
    keepVisit(next);
    setEdited(true);
    setVisit((latest.current = next));
  };

  const update = (change: Partial<State>, isTyped = false) => {
    const { state, histories } = latest.current;
    commit(
      change,
      bySubject((subject) => edited(histories[subject], { ...state, ...change }, isTyped)),
    );
  };

  const subject = subjectOf(visit.state);
  const stepBy = (by: number) => {
    if (!subject || !visit.histories[subject].versions[visit.histories[subject].at + by]) return undefined;
    return () => {
      const { histories } = latest.current;
      const { versions, at } = histories[subject];
      const fields = versions[at + by]?.fields;
      if (fields)
        commit({ ...fields, ...RESET[subject] }, { ...histories, [subject]: { versions, at: at + by } });
    };
  };

  useEffect(() => {
    const follow = async () => {
      const [place, old] = [history.state as Place | null, latest.current];
      latest.current =
        place?.visit === old.id
          ? {
              ...old,
              state: { ...old.state, view: place.view, technique: place.technique },
              problem: undefined,
            }
          : await opening(old);
      keepVisit(latest.current);
      setVisit(latest.current);
    };
    const onMove = () => void follow();
    addEventListener("popstate", onMove);
    return () => removeEventListener("popstate", onMove);
  }, []);

  useEffect(() => {
    if (!isEdited || visit.problem) return;
    const follow = async () => {
      const fragment = await toFragment(visit.state);
      const entry = history.state as Place | null;
      if (latest.current !== visit || entry?.visit !== visit.id) return;
      history.replaceState(placeOf(visit), "", location.pathname + location.search + (fragment ?? ""));
    };
    const timer = setTimeout(() => void follow(), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [visit, isEdited]);

  const steps = { undo: stepBy(-1), redo: stepBy(1) };
  return { state: visit.state, update, steps, problem: visit.problem, isUnsaved };
}
