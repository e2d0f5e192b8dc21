"""Nothing lost and nothing sent."""

import json
import random
import shutil

import pytest

from companion.ui.web.site.build import write_entry_files
from tests.released.test_stored import GAMES, SAMPLES
from tests.web.browser import FOLDER, PHONE, Tab
from tests.web.killing import kills

pytestmark = pytest.mark.web
GAME = "players=Ana,Ben,Zoé,Dan&voice=off"
FULL = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "QuotaExceededError") };
}"""
# Keeps the database busy, so that a save has to wait.
HOLD = """() => new Promise((resolve) => {
  indexedDB.open("mahe-companion").onsuccess = ({ target: { result } }) => {
    const store = result.transaction("files", "readwrite").objectStore("files");
    const again = () => window.release || (store.count().onsuccess = again);
    store.count().onsuccess = () => (again(), resolve());
  };
})"""


def test_an_input_is_stored_before_it_is_announced(tab):
    tab.open(GAME)
    tab.page.evaluate(HOLD)
    before = tab.page.evaluate("replies"), tab.state
    tab.page.tap("#pad [name='4']")
    tab.page.wait_for_timeout(1500)
    assert (tab.page.evaluate("replies"), tab.state) == before
    tab.page.evaluate("window.release = true")
    assert tab.reply_after(before[0])[0] == "Ana rolls 4."


def test_killed_at_random_it_resumes_with_every_announced_move(chromium, host, tmp_path):
    chance = random.Random(1)
    counts = list(kills(chromium, host.url, tmp_path, [chance.random() for _ in range(4)]))
    assert len(counts) == 4
    assert all(0 < heard <= kept for heard, kept in counts), counts


def test_a_reload_goes_on_with_the_game_and_the_address_keeps_no_name(tab):
    tab.open(GAME)
    tab.pad("4", "stop")
    state = tab.state
    assert "Ana" not in tab.page.url
    tab.page.reload()
    assert (tab.reply_after(0)[0], tab.state) == ("Game resumed.", state)


def test_a_second_tab_waits_or_takes_over_and_only_one_plays(tab, phone, host):
    tab.open(GAME)
    tab.pad("4")
    second = Tab(phone, host.url)
    second.page.goto(f"{host.url}#resume&voice=off")
    second.showing("open in another tab")
    tab.pad("stop")
    second.page.get_by_role("button", name="Play here instead").tap()
    tab.showing("open in another tab")
    assert not tab.page.is_visible("#pad")
    second.reply_after(0)
    assert second.state == tab.state

    tab.page.get_by_role("button", name="Try again").tap()
    tab.showing("Play here instead")
    second.pad("2")
    state = second.state
    second.page.close()
    tab.showing("Game resumed.")
    assert tab.state == state


def test_with_no_locks_a_stale_tab_still_cannot_write(phone, host):
    first, second = (Tab(phone, host.url, "delete Navigator.prototype.locks") for _ in range(2))
    first.open(GAME)
    second.open("resume&voice=off")
    second.pad("2")
    first.page.tap("#pad [name='5']")
    first.showing("open in another tab")
    assert "Die: 5" not in first.page.text_content("#log")
    first.open("resume&voice=off")
    assert first.state == second.state


def test_an_update_waits_for_the_next_launch_and_keeps_the_game(tab, host, site, tmp_path):
    def version():
        return tab.page.get_attribute("script[src]", "src").partition("/")[0]

    tab.open("voice=off")
    tab.showing("Works offline.")
    tab.open(GAME)
    old = version()
    host.site = shutil.copytree(site, tmp_path / "site")
    write_entry_files((host.site / old).rename(host.site / "app-next"))
    tab.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
        }"""
    )
    host.down = True
    tab.pad("4", "stop")
    state = tab.state
    assert version() == old
    address = tab.page.url
    tab.page.goto("about:blank")
    # As when the browser is closed: it changes version only once the old one is idle.
    devtools, versions = tab.page.context.new_cdp_session(tab.page), []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda n: versions.extend(n["versions"]))
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    for _ in range(200):
        latest = {int(each["versionId"]): each["status"] for each in versions}
        if latest and latest[max(latest)] == "activated":
            break
        tab.page.wait_for_timeout(50)
    tab.page.goto(address)
    tab.showing("Game resumed.")
    assert (version(), tab.state) == ("app-next", state)
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_full_storage_is_said_play_goes_on_and_all_is_saved_later(chromium, host, tmp_path):
    launcher, options = chromium
    with launcher.launch_persistent_context(tmp_path, **options, **PHONE) as context:
        tab = Tab(context, host.url)
        devtools, origin = context.new_cdp_session(tab.page), host.url.removesuffix(FOLDER)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        assert "storage is full" in tab.open(f"{GAME}&lang=en")[-1]
        assert tab.pad("4", "stop")[0] == "Ana, square 4."
        tab.showing("NOT BEING SAVED")
        state = tab.state
        assert tab.tap("Menu", 9)[0] == "The game could not be saved in full."
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        assert tab.pad("repeat")[-1] == "Everything is being saved again, with nothing lost."
        tab.open("resume&voice=off")
        assert tab.state == state


def test_refused_storage_is_said_and_the_game_can_leave_as_a_file(tab, host):
    tab.page.goto(f"{host.url}manifest.webmanifest")
    tab.page.evaluate(
        "new Promise((done) => { indexedDB.open('mahe-companion', 9).onsuccess = done })"
    )
    assert "will not store anything" in tab.open(f"{GAME}&lang=en")[-1]
    tab.pad("4", "stop")
    tab.tap("Menu", 9, "Files", "Save")
    assert len(tab.download(1).path().read_text("utf-8").splitlines()) == 3
    tab.errors.clear()  # the manifest, opened as a page, has no icon


def test_no_request_leaves_the_folder_and_the_policy_holds_that(tab, host):
    outside = f"fetch('{host.url.removesuffix(FOLDER)}/beside').then(() => 'sent', () => 'barred')"
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    for _launch in ("from the host", "from the offline copy"):
        tab.open("lang=en&voice=off")
        tab.showing("Works offline.")
        tab.follow(GAME)
        tab.pad("4")
        assert tab.errors == []
        assert [each.evaluate(outside) for each in (tab.page, *tab.page.workers)] == ["barred"] * 2
        tab.page.wait_for_timeout(200)
        tab.errors.clear()
    assert all(path.startswith(FOLDER) for path in host.requests)
    assert all(url.removeprefix("blob:").startswith(host.url.removesuffix(FOLDER)) for url in asked)
    assert not any("Ana" in path for path in host.requests)


def test_a_name_stays_text(tab):
    name = "<img src=x id=name>"
    assert f"{name} to roll." in tab.open(f"players={name},</li>'\"&voice=off")
    tab.pad("1")
    assert name in tab.page.inner_text("#standings")
    tab.tap("Menu", "Explore", "All about")
    assert (name in tab.entries[0], tab.page.locator("#name").count()) == (True, 0)


def test_it_can_be_installed(chromium, host, tmp_path):
    launcher, options = chromium
    with launcher.launch_persistent_context(tmp_path, **options) as context:
        tab = Tab(context, host.url)
        tab.open()
        devtools = context.new_cdp_session(tab.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert json.loads(devtools.send("Page.getAppManifest")["data"])["display"] == "standalone"


@pytest.mark.parametrize("name", ["python.bin", "pyodide.asm.wasm", "pyodide.js"])
def test_a_broken_download_is_said_in_the_links_language(phone, host, site, tmp_path, name):
    host.site = shutil.copytree(site, tmp_path / "site")
    [broken] = host.site.glob(f"*/{name}")
    broken.write_bytes(broken.read_bytes()[:9999])
    tab = Tab(phone, host.url)
    tab.page.goto(f"{host.url}#lang=fr")
    tab.showing("Le compagnon n’a pas pu démarrer.")
    assert tab.focus == "remedy"


def test_what_a_release_kept_in_the_browser_opens_whole(tab):
    tab.store(SAMPLES / "data")
    tab.open("voice=off")
    assert tab.tap("Groups")[1].startswith("1. CM1")
    assert "register.json" in tab.stored() and "group.json" not in tab.stored()
    states = []
    for path in (SAMPLES / "data" / "games").iterdir():
        tab.follow(f"resume={path.name}&voice=off")
        states.append(tab.state)
    assert sorted(map(json.dumps, states)) == sorted(json.dumps(game["state"]) for game in GAMES)


def test_erasing_is_true_in_the_browser_and_is_claimed_only_then(chromium, host, tmp_path):
    launcher, options = chromium
    with launcher.launch_persistent_context(tmp_path, **options, **PHONE) as context:
        tab, erase = (
            Tab(context, host.url),
            ("Groups", "CM1", "Pupils", "Driss", "Erase this", "Yes", "Enter"),
        )
        tab.store(SAMPLES / "data")
        tab.open("voice=off")
        tab.page.workers[0].evaluate(FULL)
        said = tab.tap(*erase)
        assert "Driss is erased." not in said and said[0].startswith("The browser has not stored")
        assert "Driss" in tab.stored()
        tab.open("voice=off")
        assert "Driss is erased." in tab.tap(*erase)
        assert "Bram" in tab.stored() and "Driss" not in tab.stored()
        tab.open("voice=off")
        tab.tap("Groups", "CM1", "Export, rename", "Erase the group", "Yes, for good", "Enter")
        assert not any(name in tab.stored() for name in ("Bram", "Chloé", "CM1", "cm1"))
