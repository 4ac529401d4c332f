// Type-checked and run against the packed package. Each wrong use must be caught.

import * as ud from "underdelve";

const site: ud.Site = ud.dungeon(42, { levels: 2 });
const events: ud.Event[] = site.restock({ days: 30 });
const room: number | undefined = site.roomAt(1, 0, 0);
const key: string = site.render("md", { view: "gm" });
if (!key.includes(site.name) || room || !events.length) throw new Error("the package is broken");

export function wrong(): void {
  // @ts-expect-error
  ud.dungeon(42, { levels: "2" });
  // @ts-expect-error
  ud.mine(42, { tunels: 3 });
  // @ts-expect-error
  site.render("png").length;
  // @ts-expect-error
  site.dispose(3, "juggle");
}
