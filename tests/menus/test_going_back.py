import pytest

from companion.menus.new_game import new_game
from tests.driving import Driver, new_session, playing


@pytest.mark.parametrize("game", ["mahe", "hare"])
@pytest.mark.parametrize("entry", "123678")
def test_0_in_a_submenu_returns_to_the_game_menu(game, entry):
    driver = playing("Ana,Ben,Zoé", keys=True, game=game)
    before = driver.state
    assert driver.press("/", entry, "0") == ["Game menu"]
    driver.press("3")
    assert driver.state is before


def test_0_in_a_correction_goes_back_one_level_at_a_time():
    driver = playing(keys=True)
    assert driver.press("/", "6", "1", "0") == ["Correct the game"]
    assert driver.press("0") == ["Game menu"]
    assert driver.press("0") == ["Ana to roll."]


def test_going_back_from_the_computer_player_keeps_the_name_typed():
    session = new_session()
    driver = Driver(session, new_game(session))
    assert driver.type("1", "1", "Maëlys", "0")[0].endswith("“ok” gives Maëlys.")
    assert driver.type("ok", "3")[0].startswith("Maëlys and Steady play.")
    session.close()
