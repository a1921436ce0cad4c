// What the server puts before the service worker's script.
declare const RELEASE: { version: string; pages: Record<string, string>; files: string[] };

interface GlobalEventHandlersEventMap {
  "entry-recall": CustomEvent<string>;
  "entry-overflow": CustomEvent<string>;
}
