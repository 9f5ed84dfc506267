import { render } from "preact";
import { App } from "./app";
import { opening } from "./session/visit";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/editor.css";
import "./styles/figure.css";
import "./styles/marks.css";
import "./styles/views.css";

render(<App first={await opening()} />, document.body);
