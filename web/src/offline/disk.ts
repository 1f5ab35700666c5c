/**
 * The database's image in IndexedDB, as `hearts.store.image.Disk` describes it.
 *
 * It is stored in blocks, and a commit writes those that changed in one transaction with a new
 * stamp. The stamp that it replaces must be the one that this tab last saw.
 */
import { openDB, type IDBPDatabase } from "idb";

const FORMAT = 1;
const BLOCK = 16_384;
const BLOCKS = "blocks";
const STAMP = "stamp";
const NUMBERED = () => IDBKeyRange.bound(0, Infinity);

export class Disk {
  #name: string;
  #onsaved: () => void;
  #database: Promise<IDBPDatabase> | undefined;
  #blocks: Uint8Array[] = [];
  /** Null while nothing is known to be in step. */
  #stamp: string | undefined | null = null;

  constructor(name: string, onsaved: () => void) {
    this.#name = name;
    this.#onsaved = onsaved;
  }

  news(): Promise<Uint8Array | undefined> {
    return this.#using(async (database) => {
      const { store } = database.transaction(BLOCKS);
      const stamp = await store.get(STAMP);
      if (stamp === this.#stamp) return;
      this.#blocks = await store.getAll(NUMBERED());
      this.#stamp = stamp;
      const image = new Uint8Array(this.#blocks.reduce((sum, { length }) => sum + length, 0));
      this.#blocks.forEach((block, index) => image.set(block, index * BLOCK));
      return image;
    });
  }

  /** `image` is read before this returns. */
  save(image: Uint8Array): Promise<boolean> {
    const [before, expected] = [this.#blocks, this.#stamp];
    const blocks = Array.from({ length: Math.ceil(image.length / BLOCK) }, (_, index) => {
      const block = image.subarray(index * BLOCK, (index + 1) * BLOCK);
      return same(block, before[index]) ? before[index] : block.slice();
    });
    this.#stamp = null;
    return this.#using(async (database) => {
      const transaction = database.transaction(BLOCKS, "readwrite", { durability: "strict" });
      const { store, done } = transaction;
      const stamp = crypto.getRandomValues(new Uint32Array(4)).join();
      async function write(): Promise<boolean> {
        if ((await store.get(STAMP)) !== expected) return false;
        await Promise.all([
          ...blocks.map((block, index) => block !== before[index] && store.put(block, index)),
          store.delete(IDBKeyRange.bound(blocks.length, Infinity)),
          store.put(stamp, STAMP),
        ]);
        return true;
      }
      const [written] = await Promise.all([write(), done]).catch((error) => {
        // A request that throws, unlike one that fails, leaves those before it to be committed.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      });
      if (written) {
        [this.#blocks, this.#stamp] = [blocks, stamp];
        this.#onsaved();
      }
      return written;
    });
  }

  async #using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      this.#database ??= openDB(this.#name, FORMAT, {
        upgrade: (database) => void database.createObjectStore(BLOCKS),
        blocking: () => this.#letGo(),
        terminated: () => this.#letGo(),
      });
      return await work(await this.#database);
    } catch (error) {
      // A browser may drop the connection, as Safari does in the background.
      this.#letGo();
      throw error;
    }
  }

  #letGo(): void {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }
}

function same(one: Uint8Array, other: Uint8Array | undefined): boolean {
  if (one.length !== other?.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
