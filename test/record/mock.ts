import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Driver } from './agents/driver';

/** A model API on loopback. It asks the agent to read each file in turn, then ends the conversation. */
export async function startMock(driver: Driver, files: readonly string[]) {
  const requests: string[] = [];
  const server = http.createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (!driver.isTurn(request.url ?? '', body)) return response.writeHead(404).end('{}');
    const turn = requests.push(body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of driver.reply(files[turn - 1], turn)) {
      const name = typeof event !== 'string' && event.type ? `event: ${event.type}\n` : '';
      response.write(`${name}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
    }
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { requests, stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
