// Components whose code is fetched when they are first shown.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Broken, Working } from "./states.tsx";

export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const shown = signal<ComponentType>(Working, {
    async watched() {
      shown.value = await load().catch(() => Broken);
    },
  });
  return () => <shown.value />;
}
