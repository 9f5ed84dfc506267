// No step loses work: Undo, reloads, links, other tabs, and edits that keep the rest of a text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contents, soundoku } from "../../bindings/js/tests/command.js";
import { PHONE } from "./harness.js";
import {
  button,
  cell,
  choose,
  fragment,
  G,
  holds,
  paste,
  scenario,
  site,
  verdict,
  visiting,
} from "./site.js";

/** @import { Page } from "playwright-core" */

const MY_RULE = "rule mine # not finished";
const MY_PUZZLE = `# mine\n${G}`;
const POST = contents("web/src/samples/post.txt");
const XY_WING = contents("proofs/xy-wing.rule");
const [, PUZZLE = "", ANOTHER = ""] = contents("examples/puzzles.txt").split("\n");
/** G with a 1 for its 8 in r1c1, and so with no solution. */
const MISTYPED = `1${G.slice(1)}`;

/** @param {Page} page */
const claimField = (page) => page.getByLabel("Or ask about another claim");

/** Opens the front page in another tab. @param {Page} page */
async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(site);
  return tab;
}

scenario("the keyboard undoes Edit the rule, from Browse and from Ask why", undefined, async (page) => {
  await paste(page, "Rule", MY_RULE);
  for (const view of ["Browse", "Ask why"]) {
    await choose(page, view);
    if (view === "Ask why") await button(page, "Turn it into a rule").click();
    await button(page, "Edit the rule").click();
    await verdict(page, "Proved");
    await page.keyboard.press("ControlOrMeta+z");
    await holds(page, "Rule", MY_RULE);
  }
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await verdict(page, "Proved");
});

scenario(
  "a finger undoes a repair and an example, after another view and a reload",
  { rule: `# mine\n${contents("proofs/refuted/type-d-as-published.rule")}` },
  async (page) => {
    await button(page, /^Apply/).tap();
    await verdict(page, "Proved");
    await page.getByLabel("Examples").selectOption("xy-wing");
    for (const name of ["Browse", "Prove"]) await page.getByRole("tab", { name }).tap();
    await page.reload();
    await holds(page, "Rule", XY_WING);
    for (let count = 0; count < 2; count++) await button(page, "Undo").tap();
    await verdict(page, "Refuted");
    await page.getByRole("textbox", { name: "Rule" }).getByText("# mine").waitFor();
    await page.reload();
    for (let count = 0; count < 2; count++) await button(page, "Redo").tap();
    await holds(page, "Rule", XY_WING);
  },
  PHONE,
);

scenario(
  "a run of typing is undone at once, and an edit after Undo keeps what was undone",
  { rule: "" },
  async (page) => {
    await page.clock.setFixedTime(Date.now());
    await paste(page, "Rule", "rule");
    await page.keyboard.type(" mine");
    await page.keyboard.press("ControlOrMeta+z");
    await holds(page, "Rule", "rule");
    await page.keyboard.type(" other");
    await holds(page, "Rule", "rule other");
    for (const text of ["rule", "rule mine"]) {
      await page.keyboard.press("ControlOrMeta+z");
      await holds(page, "Rule", text);
    }
  },
);

scenario(
  "what another view held comes back after Check the puzzle, Solve it and Ask about this grid",
  { puzzle: MY_PUZZLE, post: G, claim: "r1c3<>7" },
  async (page) => {
    await button(page, "Check the puzzle").click();
    await button(page, "Undo").click();
    await holds(page, "Puzzle", MY_PUZZLE);
    await choose(page, "Prove");
    await paste(page, "Rule", XY_WING);
    await button(page, "Make an example puzzle").click();
    await button(page, "Solve it").click();
    await button(page, "Undo").click();
    await holds(page, "Puzzle", MY_PUZZLE);
    await choose(page, "Browse");
    await button(page, "Ask about this grid").click();
    await verdict(page, "No claim yet");
    await button(page, "Undo").click();
    await holds(page, "Post", G);
    assert.equal(await claimField(page).inputValue(), "r1c3<>7");
  },
);

scenario("after work on a link, both Back and Undo bring one's own", undefined, async (page) => {
  await paste(page, "Rule", MY_RULE);
  await choose(page, "Ask why");
  await paste(page, "Post", G);
  await choose(page, "Check and solve");
  await paste(page, "Puzzle", MY_PUZZLE);

  await page.goto(site + fragment({ view: "solve", puzzle: ANOTHER }));
  await holds(page, "Puzzle", ANOTHER);
  await button(page, "Next step").click();
  await page.goBack();
  await holds(page, "Puzzle", MY_PUZZLE);

  const tab = await page.context().newPage();
  await tab.goto(site + fragment({ view: "why", post: POST }));
  await cell(tab, "r1c5").locator('[data-digit="1"]').click();
  await choose(tab, "Prove");
  await button(tab, /^Apply/).click();
  await verdict(tab, "Proved");
  await tab.close();

  const later = await newTab(page);
  for (let count = 0; count < 2; count++) await button(later, "Undo").click();
  await holds(later, "Rule", MY_RULE);
  await choose(later, "Ask why");
  for (let count = 0; count < 2; count++) await button(later, "Undo").click();
  await holds(later, "Post", G);
  await choose(later, "Check and solve");
  await holds(later, "Puzzle", MY_PUZZLE);
});

scenario("two tabs keep each other's work", undefined, async (page) => {
  const other = await newTab(page);
  await paste(other, "Rule", "rule other");
  await choose(other, "Check and solve");
  await paste(other, "Puzzle", MY_PUZZLE);
  await page.bringToFront();
  await paste(page, "Rule", MY_RULE);
  await other.reload();
  await choose(other, "Prove");
  await holds(other, "Rule", "rule other");
  await other.close();
  const later = await newTab(page);
  await choose(later, "Check and solve");
  await holds(later, "Puzzle", MY_PUZZLE);
  await choose(later, "Prove");
  await holds(later, "Rule", MY_RULE);
  await button(later, "Undo").click();
  await holds(later, "Rule", "rule other");
});

scenario("typing in the post keeps the claim", { view: "why", post: G }, async (page) => {
  await claimField(page).fill("r1c3<>1");
  await page.getByRole("textbox", { name: "Post" }).press("ControlOrMeta+End");
  await page.keyboard.type(" ");
  await verdict(page, "Unsound");
  assert.equal(await claimField(page).inputValue(), "r1c3<>1");
});

scenario(
  "a mend keeps comments, bad lines and placed digits",
  { view: "solve", puzzle: "" },
  async (page) => {
    /** @type {((givens: string) => string)[]} */
    const forms = [
      (givens) => `# From 2 May\n${givens} # hard\n${G.slice(1)}\n`,
      (givens) => `:0000:x:${givens.slice(0, 3)}+7${givens.slice(4)}:::`,
      (givens) => `# Framed\n${soundoku(["convert", givens, "--to", "grid"])}`,
    ];
    for (const form of forms) {
      await paste(page, "Puzzle", form(MISTYPED));
      await button(page, "Apply: Change a given to r1c1=8").click();
      await holds(page, "Puzzle", form(G));
    }
    // JSON has each given twice, so no one character stands for it.
    const json = soundoku(["convert", `:0000:x:16.+7${G.slice(4)}:::`, "--to", "json"]);
    await paste(page, "Puzzle", json);
    await button(page, "Apply: Change a given to r1c1=8").click();
    await verdict(page, "Unique (line 3)");
    await holds(page, "Puzzle", `${json}\n:0000:x:86.+7${G.slice(4)}:::\n`);
  },
);

scenario(
  "a key under Enter digits changes one cell of a collection",
  { view: "solve", puzzle: `# Three\n${PUZZLE}\n${MISTYPED} # typo\n${ANOTHER}\n`, item: 1 },
  async (page) => {
    await choose(page, "Enter digits");
    await cell(page, "r1c1").click();
    await page.keyboard.press("8");
    await verdict(page, "Unique (line 3)");
    await choose(page, "Paste");
    await holds(page, "Puzzle", `# Three\n${PUZZLE}\n${G} # typo\n${ANOTHER}\n`);
  },
);

/** @param {string} corner @param {string} conclusion */
const commented = (corner, conclusion) => `rule mine
  picture # the corner
    # the floor
    ab  .   .   | ab  # first
    ab  .   .   | ${corner} # second
  end # of it
  ${conclusion}# why
# last
`;

scenario(
  "a key on the Draw grid keeps the comments",
  { rule: commented("ab ", "remove {a} from r2c4 "), ruleInput: "draw" },
  async (page) => {
    await cell(page, "r2c4").click();
    await page.keyboard.press("+");
    await choose(page, "Remove");
    await button(page, "b").click();
    await holds(page, "Rule", commented("ab+", "remove {a b} from r2c4 "));
    for (const key of "ab") await button(page, key).click();
    await holds(page, "Rule", commented("ab+", ""));
  },
);

/** 6 MB, with a puzzle on its last line. */
const LARGE = `# ${"x".repeat(997)}\n`.repeat(6000) + `${G}\n${G}`;

scenario(
  "a paste of 6 MB survives a reload and a later visit",
  { view: "solve", puzzle: MY_PUZZLE },
  async (page) => {
    await paste(page, "Puzzle", LARGE);
    await verdict(page, "Unique (line 6001)");
    await page.reload();
    await verdict(page, "Unique (line 6001)");
    const later = await newTab(page);
    await choose(later, "Check and solve");
    await verdict(later, "Unique (line 6001)");
    await button(later, "Undo").click();
    await holds(later, "Puzzle", MY_PUZZLE);
  },
);

scenario(
  "if the browser stores nothing, the page says so and Undo still works",
  { rule: MY_RULE },
  async (page) => {
    await page.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get: () => undefined });
      }
    });
    await page.reload();
    await paste(page, "Rule", XY_WING);
    await page.getByRole("alert").getByText("refuses to save").waitFor();
    await button(page, "Undo").click();
    await holds(page, "Rule", MY_RULE);
  },
);

// What version 1 wrote for the same work.
const V1_LINK =
  "#v1.eJy1j18OgjAMxq-yjFfSxLEhGuNJfCG4yJL9UTYgYjyE1_GVi9mVM9gs7b7f167Ziw-j1fxIhTnjNSvY-mn9df3ykt_HZSG7IO_imxpAglCVAIAKKEnMBzoYzcYIktqBoEq2BJxXsIWAfQ15SYgJV_zj6c62xuXf1Z08nRUSG26o3ZPlS8kno2fUMdhJo4x9mI3PHb3xCcFj1DGZ4JHkgfcP8l5MWw";
const V1_STATE =
  '{"rule":"rule mine # Ñandú","example":0,"puzzle":"# mine\\n86..4.2532...3....3.4...9..9.....8....3..4.....8..1.2..8..9....4.6..5.......2.76.","item":0,"step":0,"post":"86..4.2532...3....3.4...9..9.....8....3..4.....8..1.2..8..9....4.6..5.......2.76.","claim":"r6c4<>5","log":"my log","answer":0,"technique":"xy-wing","view":"solve","ruleInput":"write","after":"basics","puzzleInput":"paste","showing":"hint","hints":"next","question":"log"}';

/** @type {[string, string, Record<string, Record<string, string>>][]} */
const LEFT_BY_V1 = [
  ["link", V1_LINK, {}],
  ["saved work", "", { localStorage: { "soundoku.state": V1_STATE } }],
  ["open tab", "", { sessionStorage: { "soundoku.state": V1_STATE, "soundoku.fragment": '""' } }],
];

for (const [name, link, storage] of LEFT_BY_V1) {
  test(`version 1's ${name} opens whole`, () =>
    visiting("about:blank", async (page) => {
      await page.addInitScript((storage) => {
        if (sessionStorage.length > 0) return;
        Object.assign(localStorage, storage.localStorage);
        Object.assign(sessionStorage, storage.sessionStorage);
      }, storage);
      await page.goto(site + link);
      await holds(page, "Puzzle", MY_PUZZLE);
      await page.getByRole("tab", { name: "Hint", selected: true }).waitFor();
      await choose(page, "Ask why");
      await holds(page, "Log", "my log");
      await choose(page, "A step or chain");
      await holds(page, "Post", G);
      assert.equal(await claimField(page).inputValue(), "r6c4<>5");
      await choose(page, "Prove");
      await paste(page, "Rule", XY_WING);
      await page.reload();
      await button(page, "Undo").click();
      await holds(page, "Rule", "rule mine # Ñandú");
    }));
}
