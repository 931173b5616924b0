// Nobody can mean what they have not yet seen. So what has just appeared or moved ignores the pointer, and with it
// the second half of a double tap.

/** Longer than a double tap takes, and shorter than reading does. */
export const FRESH_MS = 400;

const timers = new WeakMap();

export function markFresh(element) {
  element.classList.add("fresh");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.classList.remove("fresh"), FRESH_MS),
  );
}

export const isFresh = (element) => element.classList.contains("fresh");
