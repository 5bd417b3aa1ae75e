import { expect, test, vi } from "vitest";
import { createPersistentSignal } from "./persistentSignal";

const throwSecurityError = () => {
  throw new DOMException("Access is denied.", "SecurityError");
};

test.each([
  ["stored value", () => '"plain"', "plain"],
  ["missing key", () => null, "dog"],
  ["invalid JSON", () => '"pla', "dog"],
  ["blocked storage", throwSecurityError, "dog"],
])("createPersistentSignal handles %s", (_, getItem, expected) => {
  vi.stubGlobal("localStorage", { getItem, setItem: throwSecurityError });
  expect(createPersistentSignal("kind", "dog").value).toBe(expected);
});
