// Written from messages.py, by site/declarations.py.

export type BoardTouched = {
  type: "square" | "player";
  index: number;
};
export type ButtonTapped = {
  type: "button";
  name: string;
  serial?: number;
};
export type DeviceChanged = {
  type: "device";
  facts: DeviceFacts;
};
export type DeviceFacts = {
  languages?: Array<string>;
  apple?: boolean;
  offline?: boolean;
  erasable?: boolean;
  dims?: boolean;
};
export type DeviceVoice = {
  id: string;
  name: string;
  language: string;
  default: boolean;
};
export type Download = {
  name: string;
  mime: string;
  base64: string;
};
export type Drawing = {
  size: [number, number];
  shapes: Array<SvgShape>;
};
export type Entry = {
  label: string;
  language: string;
  icon: string;
  mark?: string;
  choices?: Array<string>;
  tile?: Tile;
};
export type EntryTapped = {
  type: "entry";
  index: number;
  serial: number;
  choice?: number;
};
export type FileChosen = {
  type: "file";
  path: string;
};
export type Input = Opened | VoicesChanged | DeviceChanged | KeyPressed | ButtonTapped | EntryTapped | BoardTouched | LineSent | FileChosen | PortNews | Signal;
export type Key = {
  name: string;
  label: string;
  adds: boolean;
  picture: Drawing | null;
};
export type KeyPressed = {
  type: "key";
  name: string;
  entry?: number;
};
export type Labels = {
  title: string;
  line: string;
  send: string;
  board: string;
  file: string;
  reply: string;
  scores: string;
  large: string;
  share: string;
  download: string;
  fewer: string;
  more: string;
};
export type Line = {
  text: string;
  language: string;
  refusal: boolean;
  sticker: Drawing | null;
};
export type LineSent = {
  type: "line";
  text: string;
};
export type Look = {
  theme: string;
  large: boolean;
};
export type Opened = {
  type: "open";
  fragment: string;
  voices: Array<DeviceVoice>;
  touch: boolean;
  facts?: DeviceFacts;
  draft?: string;
};
export type Parts = {
  language?: string;
  labels?: Labels;
  look?: Look;
  screen?: "welcome" | "home" | "cards" | "menu" | "form" | "text" | "number" | "file" | "game" | "end";
  game?: string;
  serial?: number;
  live?: boolean;
  news?: Array<Line | Table>;
  awaited?: Line;
  after?: Array<Line | Table>;
  typed?: string;
  progress?: number | null;
  pad?: Array<Key>;
  idle?: Array<string>;
  entries?: Array<Entry>;
  values?: Array<number | null>;
  current?: number | null;
  ground?: Drawing | null;
  pieces?: Array<SvgShape>;
  routes?: Record<string, Array<[number, number]>>;
  centre?: [number, number] | null;
  spots?: Array<Spot>;
  players?: Array<Player>;
  status?: Array<string>;
  hurried?: boolean;
  warning?: string;
  note?: string;
  copy?: string;
  state?: string;
  fragment?: string;
  draft?: string;
  awake?: boolean;
};
export type Player = {
  name: string;
  piece: string;
  seat: number;
  mark: "" | "playing" | "winner";
  place: number;
  values: Array<[string, string, string]>;
};
export type PortCommand = {
  do: "choose" | "load" | "open" | "close" | "write" | "raise" | "lower";
  bytes?: string;
};
export type PortNews = {
  type: "port";
  bytes?: string;
  failure?: "" | "busy" | "gone";
  device?: string | null;
  sensing?: "absent" | "loaded";
};
export type Reply = {
  language?: string;
  labels?: Labels;
  look?: Look;
  screen?: "welcome" | "home" | "cards" | "menu" | "form" | "text" | "number" | "file" | "game" | "end";
  game?: string;
  serial?: number;
  live?: boolean;
  news?: Array<Line | Table>;
  awaited?: Line;
  after?: Array<Line | Table>;
  typed?: string;
  progress?: number | null;
  pad?: Array<Key>;
  idle?: Array<string>;
  entries?: Array<Entry>;
  values?: Array<number | null>;
  current?: number | null;
  ground?: Drawing | null;
  pieces?: Array<SvgShape>;
  routes?: Record<string, Array<[number, number]>>;
  centre?: [number, number] | null;
  spots?: Array<Spot>;
  players?: Array<Player>;
  status?: Array<string>;
  hurried?: boolean;
  warning?: string;
  note?: string;
  copy?: string;
  state?: string;
  fragment?: string;
  draft?: string;
  awake?: boolean;
  said?: Array<[string, string]>;
  sounds?: Sounds | null;
  download?: Download | null;
  port?: Array<PortCommand>;
};
export type Screen = "welcome" | "home" | "cards" | "menu" | "form" | "text" | "number" | "file" | "game" | "end";
export type Signal = {
  type: "tap" | "repeat" | "up" | "quiet" | "silent" | "audible" | "tick";
};
export type Sounds = {
  hush: boolean;
  rate: number;
  volume: number;
  earconVolume: number;
  utterances: Array<Speech>;
};
export type Speech = {
  earcon: string | null;
  sentences: Array<string>;
  voice: string;
};
export type Spot = {
  square: number;
  label: string;
};
export type SvgShape = [tag: string, attributes: Record<string, string | number>, children: Array<SvgShape | string>];
export type Table = {
  columns: Array<string>;
  rows: Array<Array<string>>;
};
export type Tile = [sign: Array<SvgShape>, main: string, price: string, square: number | null, risky: boolean];
export type VoicesChanged = {
  type: "voices";
  voices: Array<DeviceVoice>;
};
