// Components whose code is fetched when they are first shown.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Broken, Working } from "./states.tsx";

export function lazy(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const module = signal<{ default: ComponentType }>(
    { default: Working },
    {
      async watched() {
        module.value = await load().catch(() => ({ default: Broken }));
      },
    },
  );
  return () => {
    const Shown = module.value.default;
    return <Shown />;
  };
}
