// What the page, its worker and page.py say to each other.

export interface DeviceVoice {
  id: string;
  name: string;
  language: string;
}

export type Input =
  | { type: "open"; fragment: string; voices: DeviceVoice[]; touch: boolean; erasable?: boolean }
  | { type: "voices"; voices: DeviceVoice[] }
  | { type: "device"; facts: { offline?: boolean; erasable?: boolean } }
  | { type: "key" | "button"; name: string }
  | { type: "entry"; index: number; serial: number }
  | { type: "line"; text: string }
  | { type: "file"; path: string }
  | { type: "tap" | "repeat" | "quiet" | "tick" };

export type ToWorker =
  | Input
  | { type: "load"; language: string; bytes: number }
  | { type: "upload"; file: File };

export type FromWorker =
  | { type: "loading"; share: number }
  | { type: "loaded" | "failed" | "elsewhere" }
  | { type: "reply"; reply: Reply };

export type Shape = [tag: string, attributes: Record<string, string | number>, children: (Shape | string)[]];

export interface Standings {
  headings: string[];
  players: { mark: string; piece: string; name: string; values: string[] }[];
}

export interface Sounds {
  hush: boolean;
  rate: number;
  volume: number;
  earconVolume: number;
  utterances: { earcon: string | null; sentences: string[]; voice: string }[];
}

export interface Parts {
  language: string;
  labels: Record<"title" | "line" | "send" | "board" | "file", string>;
  look: { theme: string; large: boolean };
  /** The game's name, or nothing in a menu. */
  mode: string;
  asks: "" | "text" | "number" | "file";
  /** Whether a screen reader is to speak the replies. */
  live: boolean;
  news: [beforeTheQuestion: string, after: string];
  awaited: string;
  typed: string;
  progress: number | null;
  pad: [name: string, label: string][];
  list: { serial: number; kind: "first" | "menu" | "offers" | "plays" | "digits"; labels: string[] };
  current: number | null;
  ground: { size: [number, number]; shapes: Shape[] } | null;
  pieces: Shape[];
  standings: Standings | null;
  notes: string[];
  state: string;
  fragment: string;
  awake: boolean;
}

/** Only the parts that have changed. */
export interface Reply extends Partial<Parts> {
  said?: string[];
  sounds: Sounds | null;
  download: { name: string; base64: string } | null;
}

/** What the build writes into index.html. */
export interface Built {
  bytes: number;
  earcons: string[];
  early: Record<"en" | "fr", Record<"loading" | "failed" | "stopped" | "retry" | "elsewhere" | "here", string>>;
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
  pyimport(name: string): { Page(): Page };
}

declare global {
  /** What the build writes at the top of offline.js. */
  const SITE: { version: string; files: Record<string, string> };
}
