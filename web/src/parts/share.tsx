// The ways in which work leaves the page: a link, a forum post and a file.

import { toFragment } from "../session/link";
import type { State } from "../state";
import { Icon } from "./icon";
import { toast } from "./toast";

/** Copies `text`, and says whether it could. The clipboard is closed on plain HTTP, for one. */
async function copy(text: string, what: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`The ${what} is copied.`);
    return true;
  } catch {
    return false;
  }
}

export function download(name: string, text: string, type = "text/plain"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export function ShareButton({ state }: { state: State }) {
  const share = async () => {
    const fragment = await toFragment(state);
    if (!fragment) {
      toast("This is too much for a link. Shorten the longest text in any of the views.");
    } else if (!(await copy(new URL(fragment, location.href).href, "link"))) {
      history.replaceState(history.state, "", fragment);
      toast("The browser refused the clipboard. The link is in the address bar.");
    }
  };
  return (
    <button class="primary" onClick={() => void share()}>
      <Icon name="link" /> Copy link
    </button>
  );
}

/** Offers a page, or one of its scenes, as a forum post and as an SVG file. */
export function Exports({
  name,
  of: { svg, bbcode },
}: {
  name: string;
  of: { svg: string; bbcode: string };
}) {
  const stem = name.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  const post = async () => {
    if (await copy(bbcode, "post")) return;
    download("post.txt", bbcode);
    toast("The browser refused the clipboard, so the post is saved as a file.");
  };
  return (
    <>
      <button onClick={() => void post()}>
        <Icon name="copy" /> Copy as post
      </button>
      <button onClick={() => download(`${stem.slice(0, 60)}.svg`, svg, "image/svg+xml")}>
        <Icon name="save" /> Save SVG
      </button>
    </>
  );
}
