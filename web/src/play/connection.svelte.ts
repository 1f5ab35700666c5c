import { untrack } from "svelte";
import { ApiError } from "$lib/api";
import { newId } from "$lib/ids";
import { language } from "$lib/language/current.svelte";
import type {
  Ack,
  ClientMessage,
  GoneReason,
  HintReply,
  Refusal,
  ServerMessage,
  Snapshot,
} from "$lib/wire";
import { whenReachable } from "$lib/reachable";
import { isOnDevice } from "$lib/transport";
import { t } from "$lib/words";
import { deviceSocket, serverSocket, type Listener, type Socket } from "./sockets";

export type Command = ClientMessage;

interface Waiting {
  text: string;
  slow: boolean;
  resolve: (reply: Ack | HintReply) => void;
  reject: (error: Error) => void;
}

/** Only a table that has been quiet for this long is pinged, and only while it is on screen. */
const QUIET_MS = 5_000;
const PATIENCE_MS = 1_000;
/** The server answers in order, so everything waits behind a hint's search. */
const PATIENCE_WITH_HINT_MS = 5_000;
/** A server that was merely busy answers the socket at about the same time as a plain request. */
const LAST_CHANCE_MS = 250;
const RETRY_MS = 1_000;
/** These wait out any outage. The rest would surprise if they were carried out much later. */
const PATIENT: Command["type"][] = [
  "pass",
  "play",
  "moon",
  "finish",
  "undo",
  "next",
  "resume",
  "hint",
  "aided",
  "name",
];
const GIVE_UP_MS = 3_000;

/**
 * A room's socket. It reconnects by itself, and resends what is still unanswered under its first
 * id, which the server carries out at most once.
 *
 * A network can fail without a word. So a command or ping that goes unanswered puts the socket in
 * doubt, and it is replaced as soon as the server proves reachable by other means.
 */
export class Connection {
  gone = $state<GoneReason | null>(null);
  /** Why the server cannot serve this room just now, if it has said. */
  trouble = $state("");

  #socket: Socket;
  #overNetwork: boolean;
  #closed = false;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #waiting = new Map<string, Waiting>();
  #onsnapshot: (room: Snapshot) => void;
  #joined = $state(false);
  #inDoubt = $state(false);
  #lastTryFailed = false;
  #heartbeat: number | undefined;
  #deadline: number | undefined;
  #stopAsking: (() => void) | undefined;
  #stopKnocking: (() => void) | undefined;
  #stopFollowing: () => void;

  constructor(room: string, onsnapshot: (room: Snapshot) => void) {
    this.#onsnapshot = onsnapshot;
    this.#overNetwork = !isOnDevice(room);
    const listener: Listener = {
      onopen: () => {
        for (const id of this.#waiting.keys()) this.#resend(id);
      },
      onmessage: (message) => this.#receive(message),
      onclose: () => {
        this.#joined = false;
        this.#stopWatching();
      },
    };
    this.#socket = this.#overNetwork
      ? serverSocket(room, listener, () => this.#knock())
      : deviceSocket(room, listener);

    // A socket speaks the language in which it was opened.
    let spoken = language.code;
    this.#stopFollowing = $effect.root(() => {
      $effect.pre(() => {
        if (spoken === language.code || this.#closed) return;
        spoken = language.code;
        untrack(() => this.#socket.reconnect());
      });
    });
  }

  get online(): boolean {
    return this.#joined && !this.#inDoubt;
  }

  /** Resolves once the command is saved. Rejects with the server's reason if it is refused. */
  send = async (command: Command): Promise<void> => {
    // What a stalled socket has been given cannot be taken back, so a ping goes first.
    if (!PATIENT.includes(command.type)) await this.request({ type: "ping" });
    await this.request(command);
  };

  request(command: Command): Promise<Ack | HintReply> {
    const id = newId();
    const text = JSON.stringify({ ...command, id });
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { text, slow: command.type === "hint", resolve, reject });
      this.#resend(id);
      this.#expectAnswer();
      if (!PATIENT.includes(command.type)) this.#giveUpIfOffline(id);
    });
  }

  /** Call when the network or the screen comes back: the socket may have died unnoticed. */
  wake = (): void => {
    if (this.gone || document.hidden || !this.#overNetwork) return;
    if (!this.#joined) return this.#socket.reconnect();
    this.#stopWatching();
    this.#ping();
    this.#doubt();
  };

  close(): void {
    this.#closed = true;
    this.#joined = false;
    this.#stopWatching();
    this.#stopKnocking?.();
    this.#stopFollowing();
    this.#socket.close();
  }

  /** After a failed try, the next waits until it stands a chance. */
  async #knock(): Promise<void> {
    if (this.#lastTryFailed && !this.#closed)
      await new Promise<void>((resolve) => (this.#stopKnocking = whenReachable(resolve)));
    this.#lastTryFailed = true;
  }

  #beat = (): void => {
    if (document.hidden || !this.#overNetwork) return;
    this.#ping();
    this.#expectAnswer();
  };

  #ping(): void {
    this.#socket.send(JSON.stringify({ type: "ping", id: newId() }));
  }

  #expectAnswer(): void {
    if (!this.#overNetwork || !this.online || this.#deadline !== undefined) return;
    const slow = [...this.#waiting.values()].some((waiting) => waiting.slow);
    this.#deadline = setTimeout(this.#doubt, slow ? PATIENCE_WITH_HINT_MS : PATIENCE_MS);
  }

  #doubt = (): void => {
    this.#inDoubt = true;
    this.#stopAsking = whenReachable(() => {
      this.#deadline = setTimeout(() => this.#socket.reconnect(), LAST_CHANCE_MS);
    });
  };

  #stopWatching(): void {
    clearTimeout(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#stopAsking?.();
    this.#deadline = undefined;
    this.#inDoubt = false;
  }

  #receive(message: ServerMessage): void {
    this.#stopWatching();
    this.#heartbeat = setTimeout(this.#beat, QUIET_MS);
    if (message.type === "snapshot") {
      if (!this.#joined || !this.#waiting.size) this.trouble = "";
      this.#joined = true;
      this.#lastTryFailed = false;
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

  #giveUpIfOffline(id: string): void {
    setTimeout(() => {
      if (this.gone || !this.#waiting.has(id)) return;
      if (this.online) this.#giveUpIfOffline(id);
      else this.#take(id)?.reject(new ApiError(t("play-server-cannot-reached"), 0));
    }, GIVE_UP_MS);
  }

  #resend(id: string): void {
    const waiting = this.#waiting.get(id);
    if (waiting) this.#socket.send(waiting.text);
  }

  #take(id: string): Waiting | undefined {
    const waiting = this.#waiting.get(id);
    if (waiting) this.trouble = "";
    this.#waiting.delete(id);
    return waiting;
  }
}
