/** The two ways to a room: a socket to the server, and a port to this device's worker. */
import ReconnectingWebSocket from "partysocket/ws";
import { messageOf } from "$lib/api";
import { inLanguage } from "$lib/language/current.svelte";
import type { ServerMessage } from "$lib/wire";

const RESTART_MS = 3_000;

/** It reopens by itself until it is closed. What is sent while it is down is dropped. */
export interface Socket {
  send(text: string): void;
  reconnect(): void;
  close(): void;
}

export interface Listener {
  onopen(): void;
  onmessage(message: ServerMessage): void;
  onclose(): void;
}

/** Each try waits for `knock`. */
export function serverSocket(room: string, listener: Listener, knock: () => Promise<void>): Socket {
  const address = `${location.origin.replace("http", "ws")}/api/rooms/${room}/socket`;
  const socket = new ReconnectingWebSocket(() => knock().then(() => inLanguage(address)), [], {
    minReconnectionDelay: 200 + Math.random() * 200,
    maxReconnectionDelay: 1_000,
    maxEnqueuedMessages: 0,
  });
  socket.onopen = listener.onopen;
  socket.onclose = listener.onclose;
  socket.onmessage = (event) => listener.onmessage(JSON.parse(event.data));
  return socket;
}

export function deviceSocket(room: string, listener: Listener): Socket {
  let port: MessagePort | undefined;
  let closed = false;

  async function open(): Promise<void> {
    const { run } = await import("../offline/device");
    if (closed) return;
    const own: MessagePort = run(
      { room: inLanguage(room) },
      {
        ontext: (text) => own === port && ontext(text),
        onerror: (error) => own === port && onerror(error),
      },
    );
    port = own;
    listener.onopen();
  }

  function ontext(text: string | null): void {
    if (closed) return;
    if (text !== null) return listener.onmessage(JSON.parse(text));
    port = undefined;
    listener.onclose();
    setTimeout(() => open().catch(onerror), RESTART_MS);
  }

  function onerror(error: unknown): void {
    listener.onmessage({ type: "refusal", id: null, code: "device", message: messageOf(error) });
    ontext(null);
  }

  open().catch(onerror);
  return {
    send: (text) => port?.postMessage(text),
    reconnect() {
      if (!port) return;
      port.postMessage(null);
      port = undefined;
      open().catch(onerror);
    },
    close() {
      port?.postMessage(null);
      [port, closed] = [undefined, true];
    },
  };
}
