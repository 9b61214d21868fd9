// Serves a backend on loopback as a hosted project is served: over TLS, with HTTP/2 only.
//
//   node tests/backend/http2_proxy.mjs BACKEND_URL
//
// It prints {"url", "certificate"}. At each line of its standard input, the connections that are open go silent without
// closing, as they do when a computer changes its network, and it prints {"connections"}: how many it has had so far.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

function selfSigned() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-tls-"));
  try {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert";
    const subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", `${request} ${subject}`.split(" "), { cwd: folder, stdio: "pipe" });
    const read = (/** @type {string} */ name) => fs.readFileSync(path.join(folder, name), "utf8");
    return { key: read("key"), cert: read("cert") };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** @param {http.IncomingHttpHeaders} headers */
const endToEnd = (headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !/^(:|connection$|keep-alive$|transfer-)/.test(name)));

/** @param {net.Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {net.AddressInfo} */ (server.address()).port;
}

const identity = selfSigned();
const gateway = http2.createSecureServer(identity, (request, response) => {
  const options = { method: request.method, headers: endToEnd(request.headers), agent: false };
  const passed = http.request(process.argv[2] + request.url, options, (answer) => {
    // PostgREST sends this with every 401, and Qt treats such an answer differently.
    if (answer.statusCode === 401) response.setHeader("www-authenticate", 'Bearer error="invalid_token"');
    answer.pipe(response.writeHead(answer.statusCode ?? 502, endToEnd(answer.headers)));
  });
  request.pipe(passed).on("error", () => response.destroy());
});
const gatewayPort = await listen(gateway);

/** @type {net.Socket[][]} */
const connections = [];
const relay = net.createServer((client) => {
  const upstream = net.connect(gatewayPort, "127.0.0.1");
  connections.push([client, upstream].map((socket) => socket.on("error", () => {})));
  client.pipe(upstream).pipe(client);
});

console.log(JSON.stringify({ url: `https://127.0.0.1:${await listen(relay)}`, certificate: identity.cert }));
readline
  .createInterface({ input: process.stdin })
  .on("line", () => {
    for (const socket of connections.flat()) socket.unpipe();
    console.log(JSON.stringify({ connections: connections.length }));
  })
  .on("close", () => process.exit());
