// The form for new work starts in the owner's time zone, which only their browser knows.
import { all } from "../../site/dom.js";

const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const option of all("form[data-fresh] [name=time_zone] option")) {
  if (option instanceof HTMLOptionElement && option.value === own) option.selected = true;
}
