// The frame of the page: its header, its four views and its footer.

import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Shapes } from "./parts/board";
import { Icon } from "./parts/icon";
import { ShareButton } from "./parts/share";
import { Tabs } from "./parts/tabs";
import { ThemeButton } from "./parts/theme";
import { Toast } from "./parts/toast";
import { useUndoKeys } from "./parts/undo";
import { showVerdict } from "./parts/verdict";
import { useSession } from "./session/use-session";
import type { Visit } from "./session/visit";
import type { View, ViewProps } from "./state";
import { CatalogView } from "./views/catalog/view";
import { ProveView } from "./views/prove/view";
import { SolveView } from "./views/solve/view";
import { WhyView } from "./views/why/view";

const VIEWS: Record<View, { label: string; heading: string; lead: string; Body: ComponentType<ViewProps> }> =
  {
    prove: {
      label: "Prove",
      heading: "Can this technique ever remove a true value?",
      lead: "Write or draw it, and get a proof for all grids or a puzzle that breaks it.",
      Body: ProveView,
    },
    solve: {
      label: "Check and solve",
      heading: "Does this puzzle have exactly one solution?",
      lead: "See why not, or how hard it is and how it is solved.",
      Body: SolveView,
    },
    why: {
      label: "Ask why",
      heading: "Is this step valid?",
      lead: "Paste a post with its grid and chain, click a candidate, or audit a solver's log.",
      Body: WhyView,
    },
    catalog: {
      label: "Browse",
      heading: "The catalog",
      lead: "Each technique with an example, and its rule ready to edit.",
      Body: CatalogView,
    },
  };

const TABS = Object.entries(VIEWS).map(([view, { label }]) => [view as View, label] as const);

export function App({ first }: { first: Visit }) {
  const { state, update, steps, problem, isUnsaved } = useSession(first);
  const { label, heading, lead, Body } = VIEWS[state.view];
  useEffect(() => {
    document.title = `${label} · soundoku`;
  }, [label]);
  useUndoKeys(steps);
  // A button that leads to another view goes with its own view, and would leave the focus nowhere.
  const shown = useRef(state.view);
  useEffect(() => {
    if (shown.current !== state.view && document.activeElement === document.body) showVerdict();
    shown.current = state.view;
  }, [state.view]);
  return (
    <>
      <Shapes />
      <header class="masthead">
        <span class="brand">
          <img src="./icon.svg" alt="" width="26" height="26" />
          soundoku
        </span>
        <nav>
          <Tabs
            label="Views"
            class="views"
            tabs={TABS}
            value={state.view}
            onChange={(view) => update({ view })}
          />
        </nav>
        <div class="actions">
          <ThemeButton />
          <ShareButton state={state} />
        </div>
      </header>
      <main>
        {problem && (
          <div class="problem" role="alert">
            <p>
              <strong>{problem}</strong> Nothing of it was loaded.
            </p>
            <button onClick={() => update({})} aria-label="Dismiss">
              <Icon name="cross" />
            </button>
          </div>
        )}
        {isUnsaved && (
          <div class="problem" role="alert">
            <p>
              <strong>The browser refuses to save your work.</strong> Keep a copy, since a reload may lose it.
            </p>
          </div>
        )}
        <div class="intro">
          <h1>{heading}</h1>
          <p>{lead}</p>
        </div>
        <div role="tabpanel" aria-label={label}>
          <Body state={state} update={update} steps={steps} />
        </div>
      </main>
      <footer>All work is done in your browser. Nothing that you enter is sent anywhere.</footer>
      <Toast />
    </>
  );
}
