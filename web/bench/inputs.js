// Generated inputs of any size. They are seeded, so every run gets the same ones.

const WORDS = `account archive basket blog brand catalog docs events forum gallery help item
  list media news offers print product review search shop static tag video`.split(/\s+/);
const AGENTS = ["*", "Googlebot", "bingbot", "GPTBot"];

/** Gives whole numbers below a bound, by a Lehmer generator. */
function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state % bound;
  };
}

function path(below) {
  const word = () => WORDS[below(WORDS.length)];
  return `/${word()}/${word()}-${below(1000)}`;
}

/** Four groups of rules. One in ten is an Allow, and one in five has a wildcard. */
export function robots(count) {
  const below = seeded(1);
  const rule = () => {
    const tail = ["/*.pdf$", "/*?sort="][below(10)] ?? "/";
    return `${below(10) ? "Disallow" : "Allow"}: ${path(below)}${tail}\n`;
  };
  const group = (agent) => `User-agent: ${agent}\n${Array.from({ length: count / AGENTS.length }, rule).join("")}`;
  return AGENTS.map(group).join("\n");
}

/** The same file, with one rule in a hundred written anew. */
export function revised(file) {
  const below = seeded(2);
  return file.replace(/^Disallow: .*/gm, (rule) => (below(100) ? rule : `Disallow: ${path(below)}/`));
}

export function paths(count) {
  const below = seeded(3);
  return Array.from({ length: count }, (_, at) => `${path(below)}/${at}${[".pdf", "?sort=price"][below(10)] ?? ""}`);
}

/** A page of scripts, style sheets and images. One in five is under `/private/`. */
export function html(count) {
  const tags = paths(count).map((path, at) => {
    const url = at % 5 ? path : `/private${path}`;
    return [`<script src="${url}"></script>`, `<link rel="stylesheet" href="${url}">`, `<img src="${url}">`][at % 3];
  });
  return `<!doctype html><html><body>${tags.join("\n")}</body></html>`;
}
