// Holding claims for as long as someone is working on them, and no longer.

const TICK_MS = 5000;
const LONGEST_RENEWAL_MS = 20_000;

export function keepAlive(hand, claimSeconds, signal) {
  const lease = claimSeconds * 1000;
  const renewal = Math.min(lease / 3, LONGEST_RENEWAL_MS);
  let active = Date.now();
  let renewed = Date.now();
  let ticking = false;

  async function tick() {
    // A tab that nobody attends lets its claims run out, so that its comments go to someone who is there.
    const attended = Date.now() - active < lease;
    const waitingForWork = !hand.current && !document.hidden;
    if (ticking || !(attended || waitingForWork)) return;
    ticking = true;
    if (Date.now() - renewed >= renewal) {
      renewed = Date.now();
      await hand.renew();
    }
    await hand.deal();
    ticking = false;
  }

  function onActivity() {
    const returned = Date.now() - active >= lease;
    active = Date.now();
    if (returned) tick();
  }

  const timer = setInterval(tick, Math.min(TICK_MS, renewal));
  for (const type of ["keydown", "pointerdown", "pointermove", "focus"])
    addEventListener(type, onActivity, { signal });
  addEventListener("pagehide", () => hand.close(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    hand.close();
  });
}
