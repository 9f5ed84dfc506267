// Compiles the library to WebAssembly, and writes it with its glue code to wasm/.
//
//   node build.js [--dev]

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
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

/** Puts the `wasm-bindgen` command of the crate's version on the path, and installs it if need be. */
function findBindgen() {
  const manifest = readFileSync(join(here, "Cargo.toml"), "utf8");
  const version = /^wasm-bindgen = "=(.+)"/m.exec(manifest)?.[1] ?? fail("Cargo.toml pins no wasm-bindgen");
  const isFound = () => output("wasm-bindgen", "--version")?.split(" ")[1] === version;
  if (isFound()) return;
  putFirstOnPath(join(tools, "bin"));
  if (isFound()) return;
  if (output("cargo", "--version") === undefined) fail("this needs Rust 1.94 or later, and finds no cargo");
  console.error(`Installing wasm-bindgen ${version} in target/tools, which takes a minute or two`);
  // An unoptimised build saves more time than it costs.
  const flags = ["--quiet", "--locked", "--force", "--debug", "--config", "profile.dev.debug=false"];
  run("cargo", "install", ...flags, "--root", tools, "--bin", "wasm-bindgen", `wasm-bindgen-cli@${version}`);
}

findBindgen();
findRust();
const [profile, folder] = process.argv.includes("--dev") ? ["dev", "debug"] : ["release", "release"];
// Messages of panics hold paths, and a published module should not show its builder's.
const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE ?? "", ".cargo");
const flags = [`${join(cargoHome, "registry/src")}=crates`, `${top}=soundoku`].map(
  (it) => `--remap-path-prefix=${it}`,
);
const config = `target.${TARGET}.rustflags=${JSON.stringify([...flags, "-Ctarget-feature=+simd128"])}`;
run(
  "cargo",
  "build",
  "--locked",
  "--profile",
  profile,
  "--target",
  TARGET,
  "--target-dir",
  targetFolder,
  "--config",
  config,
);
const module = join(targetFolder, TARGET, folder, "soundoku_wasm.wasm");
run("wasm-bindgen", module, "--target", "web", "--out-dir", "wasm", "--out-name", "soundoku");
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(join(top, name), join(here, name));
