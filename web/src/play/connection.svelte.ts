import { ApiError } from "$lib/api";
import { newId } from "$lib/ids";
import type {
  Ack,
  ClientMessage,
  GoneReason,
  HintReply,
  Refusal,
  ServerMessage,
  Snapshot,
} from "$lib/wire";
import ReconnectingWebSocket from "partysocket/ws";

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
export type Command = WithoutId<ClientMessage>;

interface Waiting {
  text: string;
  resolve: (reply: Ack | HintReply) => void;
  reject: (error: Error) => void;
}

const PING_EVERY_MS = 10_000;
const PATIENCE_MS = 5_000;
const RETRY_MS = 1_000;
const PATIENCE_ON_WAKING_MS = 1_200;
const KNOCK_EVERY_MS = 400;
/** A socket that is retried sooner than this was refused outright, rather than left hanging. */
const REFUSED_WITHIN_MS = 2_500;

/** Whether a socket is worth trying: false if a plain request fails at once. */
function mayAnswer(): Promise<boolean> {
  return fetch("/api/status", { signal: AbortSignal.timeout(RETRY_MS) }).then(
    (response) => response.status < 500,
    (error) => error.name !== "TypeError",
  );
}

/**
 * A room's socket. It reconnects by itself, and resends every unanswered command under its first
 * id, which the server carries out at most once.
 */
export class Connection {
  online = $state(false);
  gone = $state<GoneReason | null>(null);
  /** Why the server cannot serve this room just now, if it has said. */
  trouble = $state("");

  #socket: ReconnectingWebSocket;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #waiting = new Map<string, Waiting>();
  #onsnapshot: (room: Snapshot) => void;
  // A beat must not replace the shorter countdown that waking has started.
  #heartbeat = setInterval(() => this.#deadline ?? this.#ping(PATIENCE_MS), PING_EVERY_MS);
  #deadline: number | undefined;
  #triedAt = 0;
  #closed = false;

  constructor(room: string, onsnapshot: (room: Snapshot) => void) {
    this.#onsnapshot = onsnapshot;
    const address = `${location.origin.replace("http", "ws")}/api/rooms/${room}/socket`;
    this.#socket = new ReconnectingWebSocket(() => this.#knock().then(() => address), [], {
      minReconnectionDelay: 200 + Math.random() * 200,
      maxReconnectionDelay: 1_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      for (const id of this.#waiting.keys()) this.#resend(id);
    };
    this.#socket.onclose = () => {
      this.online = false;
      this.#stopCountdown();
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  /** Resolves once the command is saved. Rejects with the server's reason if it is refused. */
  send = async (command: Command): Promise<void> => void (await this.request(command));

  request(command: Command): Promise<Ack | HintReply> {
    const id = newId();
    const text = JSON.stringify({ ...command, id });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { text, resolve, reject });
      this.#resend(id);
    });
  }

  /** Call when the network or the screen comes back: the socket may have died unnoticed. */
  wake = (): void => {
    if (this.gone || document.hidden) return;
    if (this.online) this.#ping(PATIENCE_ON_WAKING_MS);
    else this.#socket.reconnect();
  };

  close(): void {
    this.#closed = true;
    clearInterval(this.#heartbeat);
    this.#stopCountdown();
    this.#socket.close();
  }

  /** Browsers hold a socket back for seconds once many have failed, so plain requests wait instead. */
  async #knock(): Promise<void> {
    const refused = Date.now() - this.#triedAt < REFUSED_WITHIN_MS;
    while (refused && !this.#closed && !(await mayAnswer()))
      await new Promise((resolve) => setTimeout(resolve, KNOCK_EVERY_MS));
    this.#triedAt = Date.now();
  }

  #ping(patience: number): void {
    if (!this.online) return;
    this.#stopCountdown();
    this.#deadline = setTimeout(() => this.#socket.reconnect(), patience);
    this.#socket.send(JSON.stringify({ type: "ping", id: newId() }));
  }

  #stopCountdown(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #receive(message: ServerMessage): void {
    this.#stopCountdown();
    if (message.type === "snapshot") {
      if (!this.online || !this.#waiting.size) this.trouble = "";
      this.online = true;
      this.#onsnapshot(message);
    } else if (message.type === "gone") {
      this.gone = message.reason;
      this.close();
    } else if (message.type !== "refusal") this.#take(message.id)?.resolve(message);
    else this.#refused(message);
  }

  #refused({ id, code, message }: Refusal): void {
    if (id === null) this.trouble = message;
    else if (code === "repeated") this.#take(id)?.resolve({ type: "ack", id });
    else if (code === "unavailable") {
      this.trouble = message;
      setTimeout(() => this.#resend(id), RETRY_MS);
    } else this.#take(id)?.reject(new ApiError(message, 409, code));
  }

  #resend(id: string): void {
    const waiting = this.#waiting.get(id);
    if (waiting && this.#socket.readyState === WebSocket.OPEN) this.#socket.send(waiting.text);
  }

  #take(id: string): Waiting | undefined {
    const waiting = this.#waiting.get(id);
    if (waiting) this.trouble = "";
    this.#waiting.delete(id);
    return waiting;
  }
}
