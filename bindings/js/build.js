// Compiles the library to WebAssembly, and writes it with its glue code to wasm/.
//
//   node build.js [--dev | --npm]

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const here = fileURLToPath(new URL(".", import.meta.url));
const top = join(here, "../..");
const tools = join(top, "target/tools");
const targetFolder = join(top, "target/wasm");

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** What a command prints, or undefined if it is missing or fails. @param {string[]} words */
function output(...[command = "", ...args]) {
  const run = spawnSync(command, args, { cwd: here, encoding: "utf8" });
  return run.status === 0 ? run.stdout.trim() : undefined;
}

/** Runs a command that must succeed. Standard output is left to `npm pack`. @param {string[]} words */
function run(...[command = "", ...args]) {
  const { status } = spawnSync(command, args, { cwd: here, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`this command failed: ${command} ${args.join(" ")}`);
}

/** @param {string} folder */
function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}

/** @param {string} rustc */
function hasTarget(rustc) {
  const folder = output(rustc, "--print", "target-libdir", "--target", TARGET);
  return folder !== undefined && existsSync(folder);
}

/** Puts a Rust with the WebAssembly target on the path, and installs the target if need be. */
function findRust() {
  if (hasTarget("rustc")) return;
  // .ci/run installs the first of these, with more targets.
  const [shared, own] = [join(tools, "rust"), join(tools, "wasm-rust")];
  const prefix = hasTarget(join(shared, "bin/rustc")) ? shared : own;
  if (!hasTarget(join(prefix, "bin/rustc"))) {
    console.error(`Installing Rust's target ${TARGET}`);
    if (output("rustup", "target", "add", TARGET) !== undefined && hasTarget("rustc")) return;
    if (output("micromamba", "--version") === undefined) {
      fail(
        `this needs Rust 1.94 or later with the target ${TARGET}.\n` +
          `Install Rust with rustup, and run: rustup target add ${TARGET}`,
      );
    }
    const packages = ["rust=1.94", `rust-std-${TARGET}=1.94`];
    run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...packages);
  }
  putFirstOnPath(join(prefix, "bin"));
}

findRust();
const profile = ["dev", "npm"].find((name) => process.argv.includes(`--${name}`)) ?? "release";
// Messages of panics hold paths, and a published module should not show its builder's.
const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
const flags = [`${join(cargoHome, "registry/src")}=crates`, `${top}=soundoku`].map(
  (it) => `--remap-path-prefix=${it}`,
);
const config = `target.${TARGET}.rustflags=${JSON.stringify([...flags, "-Ctarget-feature=+simd128"])}`;
const common = ["--locked", "--target-dir", targetFolder];
run("cargo", "build", ...common, "--profile", profile, "--target", TARGET, "--config", config);
const module = join(targetFolder, TARGET, profile === "dev" ? "debug" : profile, "soundoku_wasm.wasm");
run("cargo", "run", ...common, "--profile", "tool", "--package", "soundoku-bindgen", "--", module);
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(join(top, name), join(here, name));
