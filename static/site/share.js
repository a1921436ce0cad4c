import { need } from "./dom.js";

/** Shares or copies a link. The text in `data-text`, if any, goes before the link. */
class ShareBox extends HTMLElement {
  connectedCallback() {
    const hasSheet =
      !this.#isOfPage && "share" in navigator && matchMedia("(pointer: coarse)").matches;
    const [send, copy] = [need("[data-send]", this), need("[data-copy]", this)];
    send.hidden = !hasSheet;
    copy.hidden = hasSheet && "oneButton" in this.dataset;
    (hasSheet ? send : copy).classList.toggle("primary", !("secondary" in this.dataset));
    send.onclick = () => this.#send();
    copy.onclick = () => this.#copy();
  }

  get #whole() {
    return [this.dataset.text, this.#url].filter(Boolean).join("\n");
  }

  get #isOfPage() {
    return "ofPage" in this.dataset;
  }

  get #url() {
    return this.#isOfPage ? location.href : this.dataset.url;
  }

  async #send() {
    need("output", this).textContent = "";
    try {
      await navigator.share({
        text: this.dataset.text ?? this.dataset.invite,
        url: this.#url,
      });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) await this.#copy();
    }
  }

  async #copy() {
    const output = need("output", this);
    try {
      await navigator.clipboard.writeText(this.#whole);
      output.textContent = output.dataset.copied ?? "";
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
      const field = /** @type {HTMLTextAreaElement} */ (need("textarea", this));
      field.value = this.#whole;
      field.rows = Math.min(this.#whole.split("\n").length + 1, 6);
      field.hidden = false;
      field.focus();
      field.setSelectionRange(0, field.value.length);
      output.textContent = output.dataset.selected ?? "";
    }
  }
}

customElements.define("share-box", ShareBox);
