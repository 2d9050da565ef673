// A loopback shop with a gzipped sitemap index, two hidden noindexes, and a blocked script on a second origin.

import { gzipSync } from "node:zlib";
import { startSite } from "./site.js";

export const SHOP_RULES = "User-agent: *\nDisallow: /private/\nAllow: /private/open\nDisallow: /*?sort=\n";

export function sitemap(root, entry, urls) {
  const entries = urls.map((url) => `<${entry}><loc>${url}</loc></${entry}>`).join("");
  return `<?xml version="1.0"?><${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</${root}>`;
}

export async function startShop(test) {
  const cdn = await startSite(test, "User-agent: *\nDisallow: /js/\n");
  const html = (head, headers) => [`<!doctype html><html><head>${head}</head></html>`, "text/html", headers];
  const noindex = '<meta name="robots" content="noindex">';
  const shop = await startSite(test, (request, response) => {
    const at = (...paths) => paths.map((path) => shop.url + path);
    const answers = {
      "/robots.txt": [`${SHOP_RULES}Sitemap: ${shop.url}/index.xml.gz\n`, "text/plain"],
      // It names itself, and one child twice.
      "/index.xml.gz": [
        gzipSync(sitemap("sitemapindex", "sitemap", at("/a.xml.gz", "/b.xml", "/b.xml", "/index.xml.gz"))),
      ],
      "/a.xml.gz": [gzipSync(sitemap("urlset", "url", at("/", "/private/tag", "/private/open")))],
      "/b.xml": [sitemap("urlset", "url", at("/private/header", "/shoes"))],
      // Each origin allows the path that the other one blocks.
      "/": html(
        `<script src="${cdn.url}/js/app.js"></script><script src="/js/own.js"></script>
        <link rel="stylesheet" href="${cdn.url}/private/site.css">`,
      ),
      "/private/tag": html(noindex),
      "/private/header": html("", { "x-robots-tag": "noindex" }),
      "/private/open": html(noindex),
    };
    const [body, type = "application/octet-stream", headers] = answers[request.url] ?? [];
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  });
  return { shop, cdn };
}
