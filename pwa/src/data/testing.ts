import { openDatabase } from "./db";

export async function clearDatabase() {
  const db = await openDatabase();
  await Promise.all([...db.objectStoreNames].map((store) => db.clear(store)));
}
