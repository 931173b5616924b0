// Where the reader was in a view. It is kept with the browser's history entry, so Back and reload return to it.

const SCROLL_PAUSE_MS = 200;

export const recall = () => history.state ?? {};

export const remember = (facts) => history.replaceState({ ...history.state, ...facts }, "");

/** Make the address name what is shown. Another address starts without a place. */
export function showAddress(view, parameters, keepPlace = false) {
  history.replaceState(keepPlace ? history.state : null, "", `#/${view}?${new URLSearchParams(parameters)}`);
}

/** The browser's own way gives up before a view has loaded. */
export function keepScrollPosition(content, signal) {
  const { top = 0 } = recall();
  history.scrollRestoration = "manual";
  const growing = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight - innerHeight < top) return;
    growing.disconnect();
    scrollTo({ top });
  });
  growing.observe(content);

  let pause;
  const note = () => signal.aborted || remember({ top: Math.floor(scrollY) });
  function onScroll() {
    clearTimeout(pause);
    pause = setTimeout(note, SCROLL_PAUSE_MS);
  }
  addEventListener("scroll", onScroll, { signal });
  addEventListener("click", note, { signal, capture: true });
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => growing.disconnect(), { signal, passive: true });
  signal.addEventListener("abort", () => growing.disconnect());
}
