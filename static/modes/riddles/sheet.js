import { onClick } from "../../site/dom.js";

onClick("[data-print]", () => print());
