import re
from itertools import product

import pytest

from companion.editions import games_with
from companion.games.hare.board import Square, track
from companion.learning.rulebook.book import book_of
from companion.learning.rulebook.menu import answer_to, rule_book
from companion.learning.rulebook.search import find_topic
from companion.learning.rulebook.vocabulary import vocabulary
from companion.text.words import LANGUAGES, RefusalError, Words
from tests.driving import Driver, new_session, playing, run
from tests.simulation import questions
from tests.speech.hearing import phonemes, spoken_seconds

ENGLISH = Words("en")
every_book = pytest.mark.parametrize(
    ("game", "language"), list(product(games_with("book"), LANGUAGES))
)


def answer(question, game="mahe", rules=None, words=ENGLISH):
    return answer_to(question, book_of(words, game, rules), words)[1]


@every_book
def test_every_topic_is_reached_with_a_keypad(game, language):
    session = new_session(language, keys=True)
    book = book_of(session.listener.words, game)
    driver = Driver(session, rule_book(session, book_of(session.words, game)))
    for number, entry in enumerate(book.contents, 1):
        driver.press(str(number))
        if entry in book.chapters:
            driver.press(*map(str, range(1, len(book.chapters[entry]) + 1)), "0")
    assert {book.answer(t, session.listener.words).shown for t in book.topics} <= set(
        driver.transcript
    )
    assert set(book.cues) == set(book.topics) >= set(book.printed)


@every_book
def test_cues_use_only_ideas_that_have_words(game, language):
    book = book_of(ENGLISH, game)
    cues = " ".join(cue for each in [*book.cues.values(), book.unanswered] for cue in each)
    assert {idea.lstrip("-") for idea in cues.replace("|", " ").split()} <= vocabulary(
        language
    ).ideas


@every_book
def test_the_tuning_questions_are_still_answered(game, language):
    tried = list(questions.trials(questions.SETS / "tuning", game, language))
    for outcome, share in [("wrong", 0.01), ("declined", 0.11)]:
        missed = [trial for trial in tried if trial.outcome == outcome]
        assert len(missed) < share * len(tried), missed


def test_the_benchmark_tells_a_wrong_answer_from_a_decline():
    pairs = [("raft", "raft"), ("none", "none"), ("raft", "none"), ("raft", "win"), ("none", "win")]
    tried = [questions.Trial("?", (expected,), found) for expected, found in pairs]
    assert "2/5 right (40.0%), 1 declined, 2 wrong" in questions.summary("all", tried)


def test_a_verdict_stands_only_for_the_answer_that_it_judged(tmp_path):
    starts, wins = answer("who starts").shown, answer("how do i win").shown
    path = tmp_path / "mahe-en.tsv"
    before = (
        f"# A note.\nwho starts\t{starts}\tbeside\nhow do i win\tYes.\tanswers\n"
        "asdfgh\tNo.\tmisleading\nwho starts\nqwfpg\t\tdeclined\n"
    )
    path.write_text(before, encoding="utf-8")
    said = questions.verdicts("all", questions.heard(path, "mahe", "en"))
    assert said.endswith("1 declined (50.0%), 1 beside (50.0%), 0 misleading (0.0%); 3 unjudged")
    assert path.read_text(encoding="utf-8") == before
    questions.heard(path, "mahe", "en", update=True)
    assert path.read_text(encoding="utf-8") == (
        f"# A note.\nwho starts\t{starts}\tbeside\nhow do i win\t{wins}\t\n"
        f"asdfgh\t\tdeclined\nwho starts\t{starts}\t\nqwfpg\t\tdeclined\n"
    )


@pytest.mark.parametrize("row", ["who starts\tAna.\tfine", "\tAna.\tanswers", "a\tb\tbeside\tc"])
def test_a_malformed_row_is_refused(tmp_path, row):
    path = tmp_path / "mahe-en.tsv"
    path.write_text(row, encoding="utf-8")
    with pytest.raises(ValueError, match="line 1"):
        questions.heard(path, "mahe", "en")


@every_book
def test_no_answer_leans_on_its_question(game, language):
    verdict = r"(yes|no|not|never|nothing|only|oui|non|si|pas|jamais|rien|seule?|seulement)\b"
    pointer = r"(always|it|that|they|then|toujours|c’est|ce sont|cela|ça|celles?|alors)\b"
    words = Words(language)
    for rules in book_of(words, game).rule_sets:
        book = book_of(words, game, rules)
        for said in (book.answer(topic, words) for topic in book.topics):
            for text in (said.shown, said.spoken):
                assert not re.match(f"(?i){verdict}|{pointer}", text), text
                assert not re.search(r"\b(Yes|No|Oui|Non)\b", text), text


@pytest.mark.parametrize(
    ("game", "opening", "asked"),
    [
        ("hare", "All your lettuces must be eaten", "Do I have to eat all my lettuces?"),
        ("hare", "All your lettuces must be eaten", "Can I keep one lettuce?"),
        ("hare", "All your lettuces must be eaten", "Je dois manger toutes mes salades ?"),
        ("hare", "Pawns may jump over each other", "Can I jump over another player?"),
        ("hare", "Pawns may jump over each other", "Is it forbidden to overtake?"),
        ("hare", "Moving is compulsory, except", "Do I have to move?"),
        ("hare", "Moving is compulsory, except", "Can I stay where I am?"),
        ("mahe", "Turtles may pass each other", "Can I jump over another player?"),
        ("mahe", "Every turn, you must roll one die and move", "Do I have to move?"),
        ("mahe", "Every turn, you must roll one die and move", "Je peux passer mon tour ?"),
    ],
)
def test_a_question_and_its_opposite_get_a_true_answer(game, opening, asked):
    assert answer(asked, game).shown.startswith(opening)


@every_book
@pytest.mark.parametrize(
    "question",
    [
        "combien de parties j'ai gagné",
        "how many games have I won",
        "[bold]{ $x }[/",
        "je me suis trompée",
        "I made a mistake",
        "who won the last game",
        "J'ai tapé la mauvaise touche",
    ],
)
def test_what_is_not_about_the_rules_is_declined(game, language, question):
    assert find_topic(question, book_of(ENGLISH, game), language) is None


@pytest.mark.parametrize(
    ("games", "topic", "french", "english"),
    [
        ("hare", "twice", "deux salades sur la même case", "two lettuces on the same square"),
        ("hare", "occupied", "deux pions sur la même case", "two pawns on the same square"),
        ("mahe", None, "deux cartes sur la même case", "two cards on the same square"),
        (
            "hare",
            "two",
            "comment se joue le Lièvre et la Tortue à deux ?",
            "how do you play Hare and Tortoise with two?",
        ),
        (
            "hare",
            "summary",
            "comment se joue le Lièvre et la Tortue ?",
            "what is Hare and Tortoise?",
        ),
        ("mahe", "players", "comment se joue Mahé à deux ?", "how do you play Mahé with two?"),
        ("hare", None, "comment jouer plus vite", "how do i play faster"),
        ("mahe", "stack", "explique les règles des piles", "explain the rules about stacks"),
        ("hare", "limit", "pourquoi je peux pas avancer case 61", "why cant i move from square 61"),
        ("mahe hare", "landmarks", "à quoi servent les pastilles", "what are the stickers for"),
        ("mahe hare", "stickers", "comment lire les pastilles", "how do i read the stickers"),
        ("mahe hare", "rebuild", "le plateau est tombé", "the board fell"),
        ("mahe hare", "lost", "j'ai perdu ma tortue", "i lost my turtle"),
        ("mahe hare", "lost", "où est mon pion ?", "which square am i on?"),
        ("mahe", "forgot", "j'ai oublié de dire stop", "i forgot to say stop"),
        ("mahe hare", None, "c'est mon tour ?", "is it my turn?"),
        ("mahe hare", None, "tu peux me passer le dé ?", "can you pass me the dice?"),
        ("mahe hare", None, "tu avances ou pas ?", "who's rolling?"),
        ("mahe hare", None, "j'ai combien de points ?", "what's my score?"),
        ("mahe hare", None, "mon verre est tombé", "i lost my hat"),
    ],
)
def test_look_alike_questions_are_told_apart(games, topic, french, english):
    for game in games.split():
        book = book_of(ENGLISH, game)
        assert (find_topic(french, book, "fr"), find_topic(english, book, "en")) == (topic, topic)


@every_book
def test_a_decline_is_short(game, language):
    said = answer("asdfgh?", game, words=Words(language))
    assert said.topic == "rulebook-unknown"
    assert spoken_seconds(said.spoken, language) < 4


@every_book
def test_every_heading_finds_its_topic(game, language):
    words = Words(language)
    book = book_of(words, game)
    found = [find_topic(book.heading(t, words).shown, book, language) for t in book.topics]
    assert found == book.topics


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("can i be the blue turtle", None),
        ("the blue turtle is on top of me do i carry it when i move", "carry"),
        ("whats for lunch", None),
        ("will we be done before lunch", "length"),
    ],
)
def test_another_subject_may_come_up_in_passing(question, topic):
    assert find_topic(question, book_of(ENGLISH, "mahe"), "en") == topic


@pytest.mark.parametrize(
    ("question", "held", "absent"),
    [
        ("lily is on it", "occupied", "number"),
        ("there are five of us", "headcount", "faces"),
        ("hare and tortoise", "title", "hare"),
        ("a five and then a four", "8", "7"),
        ("2 dice 1 and 4", "faces", "7"),
    ],
)
def test_phrases_are_read_as_wholes(question, held, absent):
    assert vocabulary("en").read(question).ideas & {held, absent} == {held}


@every_book
def test_the_summary_takes_30_seconds(game, language):
    words = Words(language)
    assert spoken_seconds(book_of(words, game).answer("summary", words).spoken, language) < 30


@pytest.mark.parametrize("game", games_with("book"))
def test_french_stays_french(game):
    words = Words("fr")
    default = book_of(words, game)
    said = {default.heading(entry, words).spoken for entry in [*default.topics, *default.chapters]}
    for rules in default.rule_sets:
        said |= {book_of(words, game, rules).answer(t, words).spoken for t in default.topics}
    assert "(en)" not in phonemes(" ".join(said), "fr")


def test_answers_follow_the_rule_set():
    assert "whose turn it is" in answer("who decides to roll again", rules="kit").shown
    assert "top turtle" in answer("who decides to roll again", rules="publisher").shown


@pytest.mark.parametrize("rules", ["classic", "modern"])
def test_the_lettuces_are_where_the_board_has_them(rules):
    squares = [n for n, kind in enumerate(track(rules)) if kind is Square.LETTUCE]
    for words in map(Words, LANGUAGES):
        assert words.join(squares) in answer("where are the lettuces", "hare", rules, words).shown


def test_the_book_opens_at_the_game_in_progress():
    game = playing(rules="publisher")
    assert "The top card is face up." in game.type("rules", 9, "are the cards hidden")[0]


def test_outside_a_game_it_asks_which_book():
    session = new_session()
    driver = Driver(session, rule_book(session))
    assert "modern board, the lettuces" in driver.type(2, 2, 7, 4)[0]


def test_a_price_is_worked_out():
    assert answer("how much for 7 squares", "hare").shown == "A move of 7 costs 28 carrots."
    assert answer("how far can i go with 20 carrots", "hare").topic == "rules-hare-price"
    assert answer("how much to go to square 12", "hare").topic == "rules-hare-price"
    assert answer("i have 20 how far can i go", "hare").topic == "rules-hare-price"


@pytest.mark.parametrize("question", ["???", "{ $x }", "[b]Ana[/]", "海龟", "9" * 900, "x" * 900])
def test_nonsense_is_declined(question):
    session = new_session()
    words = session.words
    known, said = answer_to(question, book_of(words, "hare"), words)
    session.listener.say(said)
    assert not known
    assert "I do not know." in session.listener.take()[0].shown


def test_a_blank_question_is_refused():
    with pytest.raises(RefusalError, match="rulebook-empty"):
        answer(" ")


def test_the_command_answers_across_languages():
    result = run("ask", "ki", "comence", "--lang", "en")
    assert (result.returncode, result.stdout.strip()) == (0, answer("who starts").shown)


def test_the_command_exits_1_without_an_answer_and_2_on_a_bad_call():
    unknown = run("ask", "who won the world cup")
    assert (unknown.returncode, unknown.stdout[:14]) == (1, "I do not know.")
    wrong = run("ask", "who starts", "--game", "hare", "--rules", "kit")
    assert (wrong.returncode, "classic or modern" in wrong.stderr) == (2, True)
