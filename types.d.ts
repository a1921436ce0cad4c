// What the site's scripts use of htmx, and the events that they listen for.

declare const htmx: {
  ajax(verb: string, url: string, context: object): Promise<void>;
  swap(target: string, html: string, how: { swapStyle: string }): void;
};

type HtmxEvent = CustomEvent<{
  xhr: XMLHttpRequest;
  successful?: boolean;
}>;

interface GlobalEventHandlersEventMap {
  "htmx:afterRequest": HtmxEvent;
  "htmx:beforeSwap": HtmxEvent;
  "htmx:afterSettle": HtmxEvent;
  "entry-overflow": CustomEvent<string>;
}
