// The view "Check and solve".

import assert from "node:assert/strict";
import { join } from "node:path";
import { contents, soundoku, top } from "../../bindings/js/tests/command.js";
import { PHONE, screenshot } from "./harness.js";
import { button, cell, choose, copied, focused, G, inSight, paste, scenario, verdict } from "./site.js";

const [, PUZZLE = "", ANOTHER = ""] = contents("examples/puzzles.txt").split("\n");
const SIX_SOLUTIONS = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
const SOLVING = { view: "solve", puzzle: "" };

/** @param {string} job @param {string} input */
const report = (job, input) => JSON.parse(soundoku([job, "--json"], {}, input).split("\n")[0] ?? "");

scenario("a pasted puzzle gets the command's rating, hint and steps", SOLVING, async (page) => {
  await verdict(page, "No puzzle");
  await paste(page, "Puzzle", ANOTHER);
  await verdict(page, "Unique");
  assert.equal(await page.locator(".rating strong").innerText(), report("rate", ANOTHER).rating.toFixed(1));
  /** @type {{ steps: { text: string, removed: string[] }[] }} */
  const { steps } = report("solve", ANOTHER);
  const index = steps.findIndex((step) => step.removed.length > 0);
  await button(page, "Next step").click();
  for (let at = 1; at < index; at++) await page.keyboard.press("ArrowRight");
  await page
    .locator(".caption")
    .getByText(steps[index]?.text ?? "?")
    .waitFor();
  assert.equal(await page.locator('.board [href="#slash"]').count(), steps[index]?.removed.length);
  assert.ok((await copied(page, "Copy as post")).includes(steps[index]?.text ?? "?"));
  await screenshot(page, "solve");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("End");
  await page.getByRole("heading", { name: "The solution" }).waitFor();
  await choose(page, "Hint");
  await page.locator(".caption").getByText(report("hint", ANOTHER).steps[0].text).waitFor();
});

scenario(
  "pastes and files of other formats are read as the command reads them",
  { ...SOLVING, showing: "solution" },
  async (page) => {
    for (const name of [
      "marks-hodoku.txt",
      "grid-unicode.txt",
      "url-sudokuwiki.txt",
      "v2.opensudoku",
      "utf16.txt",
    ]) {
      const path = `tests/data/formats/${name}`;
      await button(page, "Clear").click();
      await verdict(page, "No puzzle");
      if (name === "utf16.txt") await page.locator("input[type=file]").setInputFiles(join(top, path));
      else await paste(page, "Puzzle", contents(path));
      const [solution] = JSON.parse(
        soundoku(["check", "--json", join(top, path)]).split("\n")[0] ?? "",
      ).solutions;
      await page.locator(".line", { hasText: solution }).waitFor();
    }
  },
);

scenario("a puzzle that is not unique shows why, and one click mends it", SOLVING, async (page) => {
  await paste(page, "Puzzle", SIX_SOLUTIONS);
  await verdict(page, "Not unique", /6 solutions/);
  assert.ok((await page.locator('.board [href="#rivals"]').count()) >= 4);
  await button(page, /^Apply/).waitFor();
  await screenshot(page, "multiple");
  await button(page, /^Apply/).click();
  await verdict(page, "Unique");
  await paste(page, "Puzzle", PUZZLE.replace("9", "3"));
  await verdict(page, "No solution");
  await button(page, /^Apply/).waitFor();
  await screenshot(page, "none");
  await button(page, /^Apply/).click();
  await verdict(page, "Unique");
});

scenario(
  "digits are typed row by row, or tapped",
  { ...SOLVING, puzzleInput: "enter", showing: "solution" },
  async (page) => {
    await cell(page, "r1c1").click();
    await page.keyboard.type(PUZZLE.replaceAll(".", " "));
    await page.locator(".line", { hasText: report("check", PUZZLE).solutions[0] }).waitFor();
    await screenshot(page, "enter");
    await cell(page, "r1c1").click();
    await button(page, "9").click();
    await verdict(page, "No solution");
    await button(page, "Empty the cell").click();
    await verdict(page, "Unique");
    await cell(page, "r9c9").click();
    await button(page, "Clear").click();
    await focused(page.getByRole("grid"));
    await page.keyboard.type("123");
    await cell(page, "r1c3").getByText("3").waitFor();
    await cell(page, "r1c1").click();
    for (const key of ["7", "Backspace"]) await page.keyboard.press(key);
    assert.deepEqual((await page.getByRole("gridcell").allInnerTexts()).slice(0, 4), ["", "2", "3", ""]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), ANOTHER);
    await page.keyboard.press("ControlOrMeta+v");
    await page.locator(".line", { hasText: report("check", ANOTHER).solutions[0] }).waitFor();
  },
);

scenario("in a collection a bad line is marked, and the others are still answered", SOLVING, async (page) => {
  await paste(page, "Puzzle", [PUZZLE, PUZZLE.slice(1), SIX_SOLUTIONS, ANOTHER].join("\n"));
  await verdict(page, "Unique (line 1)", /1 other item could not be read/);
  await button(page, /^Line 2 80 cells/).waitFor();
  await page.getByText("3 puzzles: 2 unique, and 1 not").waitFor();
  await button(page, "Line 3").click();
  await verdict(page, "Not unique (line 3)");
  await screenshot(page, "collection");
  await paste(page, "Puzzle", PUZZLE.slice(1));
  await verdict(page, "Not a puzzle yet", /80 cells/);
});

scenario(
  "an edit in a collection shows the result of its own line",
  { ...SOLVING, puzzle: [PUZZLE, ANOTHER, G.slice(0, -1)].join("\n") },
  async (page) => {
    await verdict(page, "Unique (line 1)");
    await page.getByRole("textbox", { name: "Puzzle" }).press("ControlOrMeta+End");
    await page.keyboard.type("6");
    await verdict(page, "No solution (line 3)");
    await page.keyboard.press("Backspace");
    await verdict(page, "Not a puzzle yet (line 3)", /80 cells/);
  },
);

scenario("a list that is cut says so", { ...SOLVING, showing: "hint" }, async (page) => {
  const marks = contents("tests/data/formats/marks-hodoku.txt");
  const { steps } = JSON.parse(soundoku(["hint", "--all", "--json"], {}, marks));
  await paste(page, "Puzzle", marks);
  await page.getByLabel("Show every step on offer").check();
  await page.getByText(`${steps.length} steps are on offer, and the first 200 are drawn`).click();
  assert.equal(
    await page.getByRole("list", { name: "The other steps" }).locator("li").last().innerText(),
    steps.at(-1).text,
  );
  await paste(page, "Puzzle", `${SIX_SOLUTIONS}\n`.repeat(60) + `${PUZZLE.slice(1)}\n`.repeat(53));
  await page.getByText("The first 50 of 60 are listed").waitFor();
  await page.getByText("The list leaves out 3 more errors").waitFor();
});

scenario("a game that has gone wrong is told the cell", SOLVING, async (page) => {
  const [solution = ""] = report("check", G).solutions;
  assert.equal(solution[2], "1");
  await paste(page, "Puzzle", `:0000:x:86+7${G.slice(3)}:::`);
  await verdict(page, "Mistake in the game", /r1c3/);
  await paste(page, "Puzzle", `:0000:x:${G}:${solution[3]}14::`);
  await verdict(page, "Mistake in the game", /r1c4/);
  await screenshot(page, "mistake");
});

scenario("a claimed solution is checked, and a title's rules can be set aside", SOLVING, async (page) => {
  const [solution = ""] = report("check", G).solutions;
  await paste(page, "Puzzle", `${G},${solution.slice(0, 2)}7${solution.slice(3)}`);
  await verdict(page, "Wrong solution", /r1c3/);
  await paste(page, "Puzzle", `Killer Sudoku\n${SIX_SOLUTIONS}`);
  await page
    .getByRole("status")
    .getByText(/Killer Sudoku/)
    .waitFor();
  await page.getByLabel("Use the classic rules").check();
  await verdict(page, "Not unique", /6 solutions/);
});

scenario(
  "a post of a sukaku's solution holds its pencil marks",
  { ...SOLVING, showing: "solution" },
  async (page) => {
    const [solution = ""] = report("check", G).solutions;
    // Each cell allows its digit and the next, and two keep the next solution from being one.
    const marks = Array.from(solution, (digit, cell) => [
      digit,
      String(((Number(digit) + (cell ? 0 : 1)) % 9) + 1),
    ]);
    const sukaku = marks
      .map((two) => "123456789".replace(/./g, (it) => (two.includes(it) ? it : ".")))
      .join("");
    await paste(page, "Puzzle", sukaku);
    await verdict(page, "Unique", /pencil marks/);
    const post = await copied(page, "Copy as post");
    assert.deepEqual(report("check", post).allowed, report("check", sukaku).allowed);
    await button(page, "Clear").click();
    await verdict(page, "No puzzle");
    await paste(page, "Puzzle", post);
    await verdict(page, "Unique", /pencil marks/);
  },
);

scenario(
  "on a phone the verdict comes into sight after Apply",
  { ...SOLVING, puzzle: SIX_SOLUTIONS },
  async (page) => {
    await button(page, /^Apply/).tap();
    await verdict(page, "Unique");
    await focused(page.locator(".verdict"));
    await inSight(page.locator(".verdict"));
  },
  PHONE,
);
