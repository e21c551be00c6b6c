// What stands above and below the map: its name and size, and the legend.

import { css, currentPalette, darkScheme, HEAT, INK_STYLES } from "../drawing/palette";
import { INKS } from "../model/overlay";
import type { Workbench } from "../workbench";
import { byId, make, rebuild, setText } from "./dom";

export function showCaption(workbench: Workbench): void {
  workbench.watch(() => {
    const { scene, draft } = workbench;
    setText(byId("map-name"), draft.source.name);
    const cell = scene?.resolution ? `, ${scene.resolution} m a cell` : "";
    setText(byId("map-size"), scene ? `${scene.width} × ${scene.height}${cell}` : "");
  });
}

function swatch(background: string, className = ""): HTMLElement {
  const element = make("i", { className });
  element.style.background = background;
  return element;
}

export function showLegend(workbench: Workbench): void {
  const show = (): void => {
    const { inks = [], heat = null } = workbench.overlay ?? {};
    rebuild(byId("legend"), [inks, heat, darkScheme.matches], () => {
      const items = inks.map((ink) => {
        const [hue, share] = INK_STYLES[ink];
        return make("li", {}, swatch(css(currentPalette()[hue], Math.max(share, 0.3))), INKS[ink]);
      });
      if (heat === null) return items;
      const scale = swatch(`linear-gradient(90deg, ${HEAT.map((stop) => css(stop))})`, "scale");
      return [make("li", {}, "cost 0", scale, `${Number(heat.toFixed(1))}`), ...items];
    });
  };
  workbench.watch(show);
  darkScheme.addEventListener("change", show);
}
