// Exports and imports the app's IndexedDB and localStorage as JSON.
import type { AppDriver } from "./driver";

/** A Blob, File or ArrayBuffer. `type` is absent for an ArrayBuffer, and `name` is present only for a File. */
export interface EncodedBinary {
  base64: string;
  type?: string;
  name?: string;
}

interface StoreSnapshot {
  keyPath: string | string[] | null;
  autoIncrement: boolean;
  indexes: Record<string, Pick<IDBIndex, "keyPath" | "unique" | "multiEntry">>;
  records: { key: string | number; value: unknown }[];
}

export interface StorageSnapshot {
  /** The page's Date.now() at export. */
  exportedAt: number;
  version: number;
  stores: Record<string, StoreSnapshot>;
  /** Values are parsed as JSON. */
  localStorage: Record<string, unknown>;
}

/** Reads every object store in one transaction, and every localStorage key that the app owns. */
export const exportStorage = (app: AppDriver) =>
  app.page.evaluate(async (): Promise<StorageSnapshot> => {
    const encodeValue = async (value: unknown): Promise<unknown> => {
      if (value instanceof Blob || value instanceof ArrayBuffer) {
        const bytes = await new Response(value).bytes();
        const { type, name } = value as Partial<File>;
        return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")), type, name };
      }
      if (Array.isArray(value)) return Promise.all(value.map(encodeValue));
      if (typeof value !== "object" || value === null) return value;
      const entries = Object.entries(value).map(async ([key, child]) => [key, await encodeValue(child)] as const);
      return Object.fromEntries(await Promise.all(entries));
    };

    const database = await window.testHooks.openDatabase();
    const transaction = database.transaction(database.objectStoreNames);
    const stores: StorageSnapshot["stores"] = {};
    for (const storeName of database.objectStoreNames) {
      const store = transaction.objectStore(storeName);
      const { keyPath, autoIncrement } = store;
      const { indexes, records }: StoreSnapshot = (stores[storeName] = {
        keyPath,
        autoIncrement,
        indexes: {},
        records: [],
      });
      for (const indexName of store.indexNames) {
        const { keyPath, unique, multiEntry } = store.index(indexName);
        indexes[indexName] = { keyPath, unique, multiEntry };
      }
      const request = store.openCursor();
      request.onsuccess = () => {
        const cursor = request.result;
        if (cursor) records.push({ key: cursor.key as string | number, value: cursor.value });
        cursor?.continue();
      };
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));

    const items = Object.entries<string>(localStorage).filter(([key]) => !key.startsWith("test."));
    const snapshot = {
      exportedAt: Date.now(),
      version: database.version,
      stores,
      localStorage: Object.fromEntries(items.sort().map(([key, json]) => [key, JSON.parse(json) as unknown])),
    };
    // The round trip drops undefined properties.
    return JSON.parse(JSON.stringify(await encodeValue(snapshot))) as StorageSnapshot;
  });

/** Replaces the app's storage with `snapshot`, sets the page's clock to `snapshot.exportedAt`, and opens the app. */
export async function importStorage(app: AppDriver, snapshot: StorageSnapshot) {
  // This page has the app's origin and no open database connection.
  await app.page.goto(`${app.url}/healthz`);
  await app.page.evaluate(async (json) => {
    const decodeBinary = (_: string, value: unknown) => {
      const { base64, type, name } = (value ?? {}) as Partial<EncodedBinary>;
      if (base64 === undefined) return value;
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      if (name !== undefined) return new File([bytes], name, { type });
      return type === undefined ? bytes.buffer : new Blob([bytes], { type });
    };
    const snapshot = JSON.parse(json, decodeBinary) as StorageSnapshot;

    localStorage.clear();
    for (const [key, value] of Object.entries(snapshot.localStorage)) localStorage.setItem(key, JSON.stringify(value));

    indexedDB.deleteDatabase("idea-leash");
    const request = indexedDB.open("idea-leash", snapshot.version);
    request.onupgradeneeded = () => {
      for (const [storeName, { keyPath, autoIncrement, indexes, records }] of Object.entries(snapshot.stores)) {
        const store = request.result.createObjectStore(storeName, { keyPath, autoIncrement });
        for (const [indexName, index] of Object.entries(indexes)) store.createIndex(indexName, index.keyPath, index);
        for (const { key, value } of records) store.add(value, keyPath === null ? key : undefined);
      }
    };
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    request.result.close();
  }, JSON.stringify(snapshot));
  await app.setClock(snapshot.exportedAt);
  await app.page.goto(app.url);
}

/** Returns the values in the object store `storeName`, in key order. */
export const listValues = <T>(snapshot: StorageSnapshot, storeName: string) =>
  (snapshot.stores[storeName]?.records ?? []).map(({ value }) => value as T);
