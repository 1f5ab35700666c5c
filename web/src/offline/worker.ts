/** Joins `hearts.device.worker` to its page and to the browser's storage. */
import type { PyBuffer } from "pyodide/ffi";
import { boot, freeSpent, teach } from "./boot";
import { Disk } from "./disk";

/** The first message. `name` is shared by the tabs of one site. */
export interface Start {
  runtime: string;
  name: string;
}

/** Each later one comes with a port, on which either side sends text and then null. */
export type Errand = { room: string } | { method: string; path: string; body: Uint8Array };

export type Report = "saved" | "failed";

type Send = (text: string) => void;

interface Device {
  answer(method: string, path: string, body: unknown, send: Send): Promise<void>;
  visit(room: string, receive: () => Promise<string | undefined>, send: Send): Promise<void>;
  hear(): void;
}

interface Started {
  device: Device;
  /** Resolves once Python has that language. */
  learn(language: string): Promise<void>;
}

const report = (what: Report) => postMessage(what);

onmessage = ({ data }: MessageEvent<Start>) => {
  const starting = start(data);
  starting.catch(fail);
  onmessage = async ({ data, ports: [port] }: MessageEvent<Errand & { language: string }>) => {
    const send = (text: string | null) => port.postMessage(text);
    try {
      const { device, learn } = await starting;
      await learn(data.language);
      if ("room" in data) await device.visit(data.room, receiver(port), send);
      else await device.answer(data.method, data.path, data.body, send);
      send(null);
    } catch (error) {
      fail(error);
    }
  };
};

async function start({ runtime, name }: Start): Promise<Started> {
  const python = await boot(runtime, name);
  const tabs = new BroadcastChannel(name);
  const disk = new Disk(name, () => {
    tabs.postMessage(null);
    report("saved");
  });

  function save(image: PyBuffer): Promise<boolean> {
    const view = image.getBuffer("u8");
    try {
      return disk.save(view.data as Uint8Array);
    } finally {
      view.release();
    }
  }

  const device: Device = python
    .pyimport("hearts.device.starting")
    .start({ news: () => disk.news(), save });
  freeSpent();
  tabs.onmessage = () => device.hear();
  const taught: Record<string, Promise<void>> = {};
  return { device, learn: (language) => (taught[language] ??= teach(python, runtime, language)) };
}

function receiver(port: MessagePort): () => Promise<string | undefined> {
  const messages = new ReadableStream<string>({
    start(stream) {
      port.onmessage = ({ data }) => (data === null ? stream.close() : stream.enqueue(data));
    },
  }).getReader();
  return async () => (await messages.read()).value;
}

function fail(error: unknown): void {
  console.error(error);
  report("failed");
}
