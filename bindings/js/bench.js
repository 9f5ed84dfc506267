// JavaScript's side of benches/interfaces, whose `Worker` gives the protocol.

import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { each } from "soundoku";

/** @import { Job } from "soundoku" */
/** @typedef {{ job: Job, calls: { input: string, options: object }[], repeats: number | null }} Request */

/** @param {Request} request */
function reports({ job, calls }) {
  return calls.flatMap(({ input, options }) => each(job, input, options));
}

/** @param {Request} request @param {number} repeats */
function seconds(request, repeats) {
  const start = performance.now();
  for (let done = 0; done < repeats; done++) reports(request);
  return (performance.now() - start) / 1000;
}

for await (const line of createInterface({ input: stdin })) {
  /** @type {Request} */
  const request = JSON.parse(line);
  console.log(JSON.stringify(request.repeats ? seconds(request, request.repeats) : reports(request)));
}
