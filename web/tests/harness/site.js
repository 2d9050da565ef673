// A scripted site on loopback, which counts what it is asked.

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";

/** `answer` is a file's content, or a request handler. The site closes when the test ends. */
export async function startSite(test, answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (typeof answer === "function") answer(request, response);
    else response.writeHead(200, { "content-type": "text/plain" }).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

/** An origin that refuses connections. Its port is the near end of a connection, so no other test can take it. */
export async function closedPort(test) {
  const { port } = new URL((await startSite(test, "")).url);
  const socket = connect({ host: "127.0.0.1", port, localAddress: "127.0.0.1" }).on("error", () => {});
  await once(socket, "connect");
  return `http://127.0.0.1:${socket.localPort}`;
}

export function status(code, headers = {}) {
  return (_, response) => response.writeHead(code, headers).end("User-agent: *\nDisallow: /\n");
}

/** Redirects this many times, and then serves a file. */
export function redirects(count, file) {
  return (request, response) => {
    const hop = Number(request.url.match(/\d+/)?.[0] ?? 0);
    if (hop < count) response.writeHead(301, { location: `/${hop + 1}/robots.txt` }).end();
    else response.writeHead(200, { "content-type": "text/plain" }).end(file);
  };
}
