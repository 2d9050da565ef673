// Modules that vite.config.js makes.

declare module "virtual:preview" {
  const preview: Record<import("./generated/types").Lang, import("./state/answer").Preview>;
  export default preview;
}
