/**
 * A reactive object that is kept in this browser under `key`; assign to its fields to save them.
 * Where storage is blocked or damaged, it starts from `defaults` and lasts for the visit.
 */
export function inLocalStorage<T extends object>(key: string, defaults: T): T {
  const name = `hearts.${key}`;
  const value = $state({ ...defaults, ...read(name) });
  $effect.root(() => {
    $effect(() => write(name, JSON.stringify(value)));
  });
  addEventListener("storage", (event) => {
    if (event.key === name) Object.assign(value, read(name));
  });
  return value;
}

function read(name: string): object {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function write(name: string, text: string): void {
  try {
    localStorage.setItem(name, text);
  } catch {
    // Storage is full or blocked: the value still holds in memory.
  }
}
