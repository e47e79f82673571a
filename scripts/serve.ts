import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

/** Serves on loopback, on `port` or, if that is taken, on any free one. */
export async function serve(handler: RequestListener, port = 0): Promise<{ server: Server; origin: string }> {
  const server = createServer(handler);
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (port === 0) throw error;
    console.error(`Port ${port} is not free, so another is used.`);
    return serve(handler);
  }
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
