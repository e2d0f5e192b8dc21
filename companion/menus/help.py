"""Help: for this moment, on the keys, and on the sounds."""

from functools import partial

from companion.dialogue.host import Host
from companion.dialogue.prompts import Dialogue, KeyPrompt, Option, Task, browse
from companion.input import keymap
from companion.speech import Earcon
from companion.text.spelling import key_name
from companion.text.words import Announcement


def help_menu(host: Host) -> Dialogue[None]:
    def tasks() -> list[Option[Task]]:
        entries: dict[str, Task] = {
            "key-list": partial(_list_keys, host),
            "key-learn": partial(_learn_keys, host),
            "voice-sounds": partial(_sounds, host),
            "rulebook-title": partial(open_rule_book, host),
        }
        if table := host.table:
            entries["key-does-help"] = lambda: host.tell(*table.narrator().help(host.keys))
        return [Option(host.words(topic), task) for topic, task in entries.items()]

    return browse(host.words("home-help"), tasks)


def open_rule_book(host: Host, question: str = "") -> Dialogue[None]:
    """In a game, a question is answered at once."""
    from companion.learning import rulebook  # late, to speak sooner at launch

    if question and (table := host.table):
        game = table.edition.game
        rulebook.answer_question(host, question, game.name, game.options(table.state)["rules"])
    else:
        yield from rulebook.rule_book(host)


def describe_key(host: Host, key: str) -> Announcement:
    words, meant = host.words, keymap.meaning(key, host.settings)
    name = key_name(key, words)
    if meant is None or not _in_use(host, meant):
        return words("key-unused", key=name)
    does = host.does("digit" if meant.isdigit() else meant, digit=meant).shown
    return words("ask-setting", name=name, value=does)


def key_names(host: Host, command: str) -> str:
    words = host.words
    names = [
        words.text("key-shifted", key=key) if key.isupper() else key_name(key, words)
        for key in keymap.keys_for(command, host.settings)
    ]
    return words.join(names, "or") or words.text("key-none")


def _list_keys(host: Host) -> None:
    if not host.keys:
        host.say("ask-lines-game")
        return
    host.tell(host.does("digits"))
    for command in dict.fromkeys([*keymap.FIXED.values(), *keymap.COMMANDS]):
        if command == "left":  # the keypad's own keys have all been said
            host.say("key-beyond-the-keypad")
        if _in_use(host, command):
            host.say("ask-setting", name=key_names(host, command), value=host.does(command).shown)


def _in_use(host: Host, command: str) -> bool:
    return not (host.table and command in host.table.edition.unused_commands)


def _learn_keys(host: Host) -> Dialogue[None]:
    """Keys only say what they do. The menu key, twice running, leaves."""
    question, last = host.words("key-learn-how" if host.keys else "key-learn-how-lines"), None
    while True:
        key = yield KeyPrompt(question)
        meant = keymap.meaning(key, host.settings)
        if meant == last == "menu":
            return
        last, question = meant, describe_key(host, key).in_passing()
        if meant == "menu":
            host.tell(question)
            question = host.words("key-learn-again")


def _sounds(host: Host) -> Dialogue[None]:
    def name(earcon: Earcon) -> Announcement:
        return host.words(f"voice-earcon-{earcon.replace('_', '-')}")

    def tasks() -> list[Option[Task]]:
        return [Option(name(e), partial(host.tell, name(e).sounding(e))) for e in Earcon]

    return browse(host.words("voice-sounds"), tasks)
