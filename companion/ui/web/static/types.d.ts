// What the page and its worker say to each other, and what they use of Pyodide.

import type { Input, Reply } from "./messages.js";

export type ToWorker =
  | Input
  | { type: "load"; language: string; bytes: number }
  | { type: "upload"; file: File };

export type FromWorker =
  | { type: "loading"; share: number }
  | { type: "loaded" | "failed" | "elsewhere" }
  | { type: "reply"; reply: Reply };

/** What the build writes into index.html. */
export interface Built {
  bytes: number;
  earcons: string[];
  early: Record<"en" | "fr", Record<"loading" | "old" | "failed" | "stopped" | "retry" | "elsewhere" | "here", string>>;
}

/** page.py's `Page`. */
export interface Page {
  receive(input: string): void;
  reply(trouble: string): string;
}

interface FileNode {
  id: number;
  isFolder: boolean;
  usedBytes: number;
  mtime: number;
}

/** Emscripten's file system, as far as we use it. */
export interface Files {
  mkdirTree(path: string): void;
  lookupPath(path: string): { node: { contents: Record<string, FileNode> } };
  stat(path: string): { mtime: Date };
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

export interface Pyodide {
  FS: Files;
  runPython(code: string): unknown;
  pyimport(name: string): { Page(): Page };
}

declare global {
  /** What the build writes at the top of offline.js. */
  const SITE: { version: string; files: Record<string, string>; kit: [path: string, hash: string] };
}
