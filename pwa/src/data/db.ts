import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { ActiveWalk, OpenClip, OutboxRequest } from "./stored";
import type { Fix } from "./types";

export interface DatabaseSchema extends DBSchema {
  /** The latest response to each GET, for offline use. */
  replies: { key: string; value: { path: string; data: unknown; at: number }; indexes: { at: number } };
  /** Requests that the server has not acknowledged, oldest first. */
  outbox: { key: number; value: OutboxRequest; indexes: { lane: string } };
  /** The walk being recorded. */
  walk: { key: "active"; value: ActiveWalk };
  /** Fixes of the active walk that are not yet in the outbox, by timestamp. */
  fixes: { key: number; value: Fix };
  /** Clips being recorded. `chunks` holds their audio. */
  clips: { key: string; value: OpenClip };
  chunks: { key: number; value: { clip: string; audio: ArrayBuffer }; indexes: { clip: string } };
  /** Files received through the share target and not yet imported. */
  shared: { key: number; value: File };
}

let connection: Promise<IDBPDatabase<DatabaseSchema>> | undefined;

/**
 * Returns the shared connection. Safari closes it while the page is suspended and may fail the next open, so neither a
 * closed nor a failed connection is cached.
 */
export function openDatabase() {
  connection ??= openDB<DatabaseSchema>("idea-leash", 1, {
    upgrade(db) {
      db.createObjectStore("replies", { keyPath: "path" }).createIndex("at", "at");
      db.createObjectStore("outbox", { autoIncrement: true }).createIndex("lane", "lane");
      db.createObjectStore("walk");
      db.createObjectStore("fixes", { keyPath: "t" });
      db.createObjectStore("clips", { keyPath: "id" });
      db.createObjectStore("chunks", { autoIncrement: true }).createIndex("clip", "clip");
      db.createObjectStore("shared", { autoIncrement: true });
    },
    terminated() {
      connection = undefined;
    },
  }).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}
