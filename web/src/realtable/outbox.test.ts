import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Tap } from "$lib/wire";
import RELEASE from "./kept-by-0.1.0.json";

/** The server's answer to a request. Throwing is a lost connection. */
let answer: (taps: Tap[]) => Response | Promise<Response>;
let sent: Tap[][];

const table = (refused = {}) => Response.json({ table: "t", winners: [], refused });
const offline = () => Promise.reject(new TypeError("offline"));
const card = (code: string) => ({ type: "cards" as const, cards: [code] });
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** The page's modules, as after a reload. */
async function load() {
  vi.resetModules();
  const { Outbox, saved } = await import("./outbox.svelte");
  const onrefusal = vi.fn();
  return { outbox: new Outbox(onrefusal), saved, onrefusal };
}

beforeEach(() => {
  localStorage.clear();
  [answer, sent] = [() => table(), []];
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    sent.push(JSON.parse(body).taps ?? []);
    return answer(sent[sent.length - 1]);
  });
});
afterEach(() => vi.clearAllTimers());

test("taps wait out a lost connection, and go in order under the ids that they had", async () => {
  const { outbox } = await load();
  answer = offline;
  outbox.send(card("2C"));
  outbox.send(card("3C"));
  await pass(2500);
  expect([outbox.trouble, outbox.queue.length]).toEqual(["No connection.", 2]);
  answer = () => table();
  await pass(1000);
  expect([outbox.trouble, outbox.queue.length]).toEqual([null, 0]);
  expect(sent.at(-1)).toMatchObject([sent[0][0], card("3C")]);
});

test("a request that never settles is given up and made again", async () => {
  const { outbox } = await load();
  answer = () => new Promise(() => {});
  outbox.send(card("2C"));
  await pass();
  answer = () => table();
  await pass(7000);
  expect([sent.length, outbox.queue.length]).toEqual([2, 0]);
});

test("one malformed tap takes no other with it", async () => {
  const { outbox, onrefusal } = await load();
  const malformed = { error: { code: "malformed", message: "No such card." } };
  answer = (taps) =>
    JSON.stringify(taps).includes("1X?") ? Response.json(malformed, { status: 400 }) : table();
  for (const code of ["2C", "1X?", "3C"]) outbox.send(card(code));
  await pass();
  expect(onrefusal.mock.calls).toMatchObject([[{ tap: card("1X?"), why: "No such card." }]]);
  expect([sent.at(-1), outbox.queue.length]).toMatchObject([[card("3C")], 0]);
});

test("a form hears of a refusal at once, and the page of one that comes later", async () => {
  const { outbox, onrefusal } = await load();
  const refuse = ([{ id }]: Tap[]) => table({ [id]: "No." });
  answer = refuse;
  expect(await outbox.submit({ type: "end" })).toBe("No.");
  answer = offline;
  expect(await outbox.submit({ type: "next" })).toBeNull();
  answer = refuse;
  await pass(2000);
  expect(onrefusal.mock.calls).toMatchObject([[{ tap: { type: "next" }, why: "No." }]]);
});

test("the table and the taps that the first release kept still show, and are sent", async () => {
  localStorage.setItem("hearts.real-table", JSON.stringify(RELEASE));
  const { outbox, saved } = await load();
  const { forecast } = await import("./forecast");
  const { table } = forecast(saved.table!, outbox.queue);
  expect([table.deal, table.entries.dealt, table.rules.tie]).toEqual([2, ["QS", "TH"], "share"]);
  expect(table.totals).toEqual({ N: 14, E: 18, S: 0, W: 30 });
  await outbox.sync();
  expect(sent).toEqual([RELEASE.queue]);
});
