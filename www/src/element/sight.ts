// Stops a player's clock while nobody can see it.
import type { Player } from "../state/player";

const LOOK_INTERVAL_MS = 250;

export interface Sight {
  /** To be called when the player may have started or stopped. */
  follow(): void;
  dispose(): void;
}

export function watchSight(element: Element, player: Player): Sight {
  const observer = new IntersectionObserver((entries) =>
    player.hold("unseen", !entries.at(-1)?.isIntersecting),
  );
  observer.observe(element);

  // A deck that fades leaves its slides in place, transparent, and no observer reports that.
  let timer: ReturnType<typeof setInterval> | undefined;
  const look = (): void => {
    const shown = element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true });
    player.hold("transparent", shown === false);
  };
  const stopLooking = (): void => {
    clearInterval(timer);
    timer = undefined;
  };
  return {
    follow() {
      if (!player.direction) return stopLooking();
      if (timer !== undefined) return;
      timer = setInterval(look, LOOK_INTERVAL_MS);
      look();
    },
    dispose() {
      observer.disconnect();
      stopLooking();
    },
  };
}
