// Reads a file of the visitor's as text.

import { useRef } from "preact/hooks";
import { toast } from "./toast";

const MAX_BYTES = 1 << 20;

/** UTF-16 with a byte order mark, or else UTF-8, as the command reads it. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function OpenFile({ onText }: { onText: (text: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const open = async (picker: HTMLInputElement) => {
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    if (file.size > MAX_BYTES) {
      toast("The playground opens files of up to 1 MiB. The soundoku command has no such limit.");
      return;
    }
    try {
      onText(decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n"));
    } catch {
      toast(`${file.name} could not be read.`);
    }
  };
  return (
    <>
      <button class="quiet" onClick={() => input.current?.click()}>
        Open…
      </button>
      <input ref={input} type="file" hidden onChange={(event) => void open(event.currentTarget)} />
    </>
  );
}
