// The browser's storage, which may be switched off or full. The page works without it.

type Area = "localStorage" | "sessionStorage";

/** What is stored under `name`, or undefined. */
export function load(area: Area, name: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`soundoku.${name}`) ?? "");
  } catch {
    return undefined;
  }
}

export function store(area: Area, name: string, value: unknown): void {
  try {
    window[area].setItem(`soundoku.${name}`, JSON.stringify(value));
  } catch {
    // The stored versions still hold the work.
  }
}
