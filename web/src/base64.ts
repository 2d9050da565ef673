// Base64, which the oldest browsers that the page supports offer only for strings.

import type { Bytes } from "./engine/engine.ts";

/** Reads both the standard and the URL-safe alphabet. */
export function fromBase64(text: string): Bytes {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

export function toBase64Url(bytes: Bytes): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
