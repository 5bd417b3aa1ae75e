import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export interface ReverseProxy {
  url: string;
  /** Runs before forwarding. A true result means that the request is handled and is not forwarded. */
  intercept?: (clientRequest: IncomingMessage, response: ServerResponse) => boolean;
  stop: () => void;
}

/** Starts a reverse proxy to `serverUrl`, for injecting network failures. */
export async function startProxy(serverUrl: string) {
  const server = createServer((clientRequest, response) => {
    if (proxy.intercept?.(clientRequest, response)) return;
    const { method, headers, url = "/" } = clientRequest;
    const upstreamRequest = request(serverUrl + url, { method, headers }, (upstreamResponse) => {
      upstreamResponse.pipe(response.writeHead(upstreamResponse.statusCode ?? 502, upstreamResponse.headers));
    });
    clientRequest.pipe(upstreamRequest).on("error", () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: ReverseProxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
  return proxy;
}
