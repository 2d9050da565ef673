// The views that the first screen does not need. They arrive together, since one file compresses better than six.

export { Changes } from "./changes.tsx";
export { Crawlers } from "./crawlers/index.tsx";
export { Generator } from "./generator/index.tsx";
export { Issues } from "./issues.tsx";
export { Many } from "./many/index.tsx";
export { PageCheck } from "./page-check.tsx";
