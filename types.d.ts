// What the server puts before the service worker's script.
declare const RELEASE: {
  version: string;
  address: string;
  standsInFor: Record<string, string>;
  folders: string[];
};

// The part of htmx that the site's scripts call. See https://htmx.org/api/.
declare const htmx: {
  ajax(verb: "get" | "post", url: string, context: object): Promise<void>;
  onLoad(handle: () => void): void;
  process(element: Element): void;
  trigger(element: Element, type: string, detail?: object): void;
};

interface GlobalEventHandlersEventMap {
  "entry-recall": CustomEvent<string>;
  "entry-overflow": CustomEvent<string>;
  "request-failed": CustomEvent<{ xhr: XMLHttpRequest }>;
  "htmx:afterRequest": CustomEvent;
  "htmx:beforeOnLoad": CustomEvent;
  "htmx:beforeSwap": CustomEvent;
  "htmx:configRequest": CustomEvent;
  "htmx:load": CustomEvent;
  "htmx:oobBeforeSwap": CustomEvent;
  "htmx:responseError": CustomEvent;
  "htmx:sendError": CustomEvent;
  "htmx:timeout": CustomEvent;
}
