// Made-up sites that need no network. Only their files and statuses are written here; the engine judges them.

import type { FileData } from "./engine/engine.ts";

interface Example {
  url: string;
  agent: string;
  status: number;
  text: () => string;
}

export const EXAMPLES = {
  shop: {
    url: "https://shop.example/admin/report.pdf",
    agent: "Googlebot",
    status: 200,
    text: () => `# shop.example

User-agent: *
Disallow: /admin/
Disallow: /cart/
Disallow: /search?

User-agent: Googlebot
Disallow: /admin/
Allow: /admin/report.pdf
Disallow: /*?sort=
Disallow: checkout/

User-agent: GPTBot
Disallow: /

Sitemap: https://shop.example/sitemap.xml
`,
  },
  staging: {
    url: "https://launch.example/pricing",
    agent: "Googlebot",
    status: 200,
    text: () => `# staging.launch.example

User-agent: *
Disallow: /

Sitemap: /sitemap.xml
`,
  },
  "ai-opt-out": {
    url: "https://news.example/2026/harvest",
    agent: "GPTBot",
    status: 200,
    text: () => `# news.example

User-agent: *
Content-Signal: search=yes, ai-input=yes, ai-train=no
Disallow: /account/

User-agent: GPTBot
User-agent: ClaudeBot
User-agent: Google-Extended
User-agent: Applebot-Extended
User-agent: CCBot
Disallow: /

Sitemap: https://news.example/sitemap.xml
`,
  },
  "503": { url: "https://outage.example/", agent: "Googlebot", status: 503, text: () => "" },
  oversize: {
    url: "https://catalog.example/private/orders",
    agent: "Googlebot",
    status: 200,
    text: () => {
      const rules = Array.from({ length: 16_382 }, (_, at) => `Disallow: /catalog/old-item-${100_000 + at}.html\n`);
      // Each rule takes 40 bytes, as do the first two lines together, so the cut falls between two rules.
      return `# catalog.example in full\nUser-agent: *\n${rules.join("")}Disallow: /private/\n`;
    },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

/** In the order in which they are offered. */
export const EXAMPLE_NAMES: ExampleName[] = ["shop", "staging", "ai-opt-out", "503", "oversize"];

/** What the page shows before any input. */
export const FIRST_EXAMPLE: ExampleName = "shop";

export function exampleOrigin(name: ExampleName): string {
  return new URL(EXAMPLES[name].url).origin;
}

export function exampleFile(name: ExampleName): FileData {
  const { status, text } = EXAMPLES[name];
  const bytes = new TextEncoder().encode(text());
  return { kind: "answered", url: `${exampleOrigin(name)}/robots.txt`, status, bytes };
}
