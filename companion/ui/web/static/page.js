// Passes input to the worker, and draws and sounds its replies. It knows no rule and no game.

import { showAddress, watchAddress } from "./address.js";
import * as device from "./device.js";
import { byId, view } from "./dom.js";
import { draw, drawNotice } from "./draw.js";
import { Earcons } from "./earcons.js";
import { handOver } from "./files.js";
import { listen } from "./input.js";
import { KitPort, portFacts } from "./serial.js";
import { Speaker, voices } from "./speaker.js";

/** @import { DeviceFacts, Reply, Sounds } from "./messages.js" */
/** @import { Built, FromWorker, ToWorker } from "./types.js" */

const LIVE_REGION_TIME = 100; // milliseconds, for a screen reader to see that it is live

if ("old" in document.documentElement.dataset) await new Promise(() => {}); // check.js has said so

/** @type {Built} */
const built = JSON.parse(byId("built").textContent ?? "");
const linked = new URLSearchParams(location.hash.slice(1)).get("lang");
const language = (linked ?? (device.recall("language") || navigator.language)).toLowerCase().startsWith("fr") ? "fr" : "en";
const early = () => built.early[(view.language ?? language) === "fr" ? "fr" : "en"];
const loading = /** @type {HTMLProgressElement} */ (byId("loading"));

/** @type {Worker | undefined} */
let worker = undefined;
let running = false;
let tapped = false;
let byKey = false;
const kitPort = new KitPort((news) => send({ type: "port", ...news }));
const earcons = new Earcons();
const speaker = new Speaker((type) => {
  if (type !== "silent") return send({ type });
  earcons.play("refused", 1);
  byId("log").setAttribute("aria-live", "polite");
  setTimeout(send, LIVE_REGION_TIME, { type });
});

/** @param {ToWorker} message */
function send(message) {
  if (!running) return message.type === "repeat" ? sayNotice() : undefined;
  if (!["quiet", "device", "port"].includes(message.type)) byKey = message.type === "key";
  worker?.postMessage(message);
}

/** @param {{ facts?: DeviceFacts, draft?: string }} [atLaunch] */
function open(atLaunch) {
  const touch = matchMedia("(pointer: coarse)").matches;
  send({ type: "open", fragment: location.hash.slice(1), voices: voices(), touch, ...atLaunch });
}

/** @param {number} share */
function showProgress(share) {
  const quarters = Math.min(Math.floor(4 * share), 4);
  const text = `${early().loading}… ${quarters ? `${25 * quarters} %` : ""}`;
  // By quarters, since each is read out. What is already on the device loads too fast for any.
  const told = !share || !navigator.serviceWorker?.controller;
  if (told && byId("notice").textContent !== text) byId("notice").textContent = text;
  loading.value = share;
}

/**
 * @param {string} text
 * @param {string} remedy
 * @param {() => void} act
 */
function stop(text, remedy, act = () => location.reload()) {
  running = false;
  worker?.terminate();
  device.keepAwake(false);
  drawNotice(text, remedy);
  byId("remedy").onclick = act;
  sayNotice();
}

/** With Python stopped or not started, in the voice that last spoke here. */
function sayNotice() {
  const voice = device.recall("voice");
  speaker.hush();
  earcons.play("refused", 1);
  if (voice) speaker.say([{ text: byId("notice").textContent ?? "", voice, rate: 1, volume: 1 }]);
}

const fail = () => stop(view.language ? early().stopped : early().failed, early().retry);
const giveWay = () => stop(early().elsewhere, early().retry);

/** @param {Sounds} sounds */
function sound({ hush, rate, volume, earconVolume, utterances }) {
  if (hush) [speaker, earcons].forEach((each) => each.hush());
  for (const { earcon, sentences, voice } of utterances) {
    const chime = () => earcons.play(earcon, earconVolume);
    if (!sentences.length) chime();
    speaker.say(sentences.map((text, n) => ({ text, voice, rate, volume, onStart: n ? undefined : chime })));
  }
  if (utterances.length) device.remember("voice", utterances[utterances.length - 1].voice);
}

/** @param {Reply} reply */
function show(reply) {
  for (const command of reply.port ?? []) kitPort.obey(command);
  if (reply.port?.some((command) => command.do === "load" || command.do === "open")) void device.keepKitOffline();
  if (reply.sounds) sound(reply.sounds);
  if (reply.serial && byId("outgoing").contains(document.activeElement)) byKey = true;
  if (reply.serial) byId("outgoing").hidden = true;
  draw(reply, byKey);
  byKey &&= !("sounds" in reply);
  if (reply.download) handOver(reply.download);
  if (reply.awake !== undefined) device.keepAwake(reply.awake);
  if (reply.language) device.remember("language", reply.language);
  if (reply.draft !== undefined) device.remember("draft", reply.draft);
  if (reply.said || "fragment" in reply) showAddress();
}

/** @param {MessageEvent<FromWorker>} event */
function hear({ data }) {
  if (data.type === "reply") show(data.reply);
  else if (data.type === "loading") showProgress(data.share);
  else if (data.type === "elsewhere") giveWay();
  else if (data.type === "failed") fail();
  else void begin();
}

async function begin() {
  const facts = { ...device.facts(), erasable: await device.erasable(false) };
  const port = await portFacts();
  running = true;
  send({ type: "port", ...port });
  open({ facts, draft: device.recall("draft") });
  const [offline] = await Promise.all([device.keepOffline(), earcons.load(built.earcons)]);
  send({ type: "device", facts: { offline } });
}

function onGesture() {
  earcons.unlock();
  device.keepAwake(running && Boolean(view.awake)); // Safari refuses it before a tap
  if (running && !tapped) {
    tapped = true;
    void device.erasable(true).then((erasable) => send({ type: "device", facts: { erasable } }));
  }
  return speaker.unlock();
}

listen(send, onGesture);
watchAddress(() => send({ type: "up" }), open);
window.speechSynthesis?.addEventListener("voiceschanged", () => send({ type: "voices", voices: voices() }));
document.addEventListener("visibilitychange", () => {
  device.keepAwake(running && Boolean(view.awake) && !document.hidden);
});

device.confine();
document.documentElement.lang = language;
showProgress(0);
await device.beOnlyTab((takeOver) => stop(early().elsewhere, early().here, takeOver), giveWay);
if (!byId("remedy").hidden) byId("notice").focus();
byId("remedy").hidden = true;
loading.hidden = false;
showProgress(0);
worker = Object.assign(device.startWorker(), { onmessage: hear, onerror: fail });
worker.postMessage({ type: "load", language, bytes: built.bytes });
