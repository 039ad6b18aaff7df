import sys

from game.host.desktop.host import desktop_host
from game.play.session import Session
from game.rules.families.klondike import KLONDIKE
from game.solver.worker import InlineRunner
from game.ui.input import keyboard
from game.ui.speech.keys import LETTERS
from game.ui.widgets.buttons import Tile
from game.ui.widgets.options import Toggle
from game.ui.widgets.page import Page
from tests.support import eventually


def test_one_key_switches_the_voice_on_and_off_and_the_transcript_needs_neither(listen):
    player = listen()
    assert player.lines[-1].startswith("Russian, ")
    assert not player.spoken
    said = player.press("f2")
    assert said[:2] == ["Speech on. F2 switches it off.", "K lists the keys."]
    assert said[-1].startswith("Russian, ")
    assert player.spoken == [(" ".join(said), True)]
    player.press("f2", "tab")
    assert player.spoken[1:] == [("Speech off.", True)]


def test_an_answer_interrupts_and_news_waits_its_turn(listen):
    player = listen(speech=True)
    player.press("tab", "tab")
    player.game.app.toasts.queue("The 10♥ is back · twice")
    player.wait(0.5)
    assert [interrupt for _, interrupt in player.spoken[1:]] == [True, True, False]
    assert player.press("a") == ["The ten of hearts is back, twice."]


def test_a_new_page_speaks_with_no_work_and_its_clock_is_not_read_out(listen):
    class Lounge(Page):
        title = "Lounge"
        lamp = False
        notice = "Waiting 0"

        def build(self, stack):
            stack.text(self.notice)
            stack.add(Tile("chair", self.back, lambda rect: self.painter.text("A chair", rect)))
            stack.add(Toggle("Lamp", self.lamp, lambda on: setattr(self, "lamp", on)))

    player = listen()
    player.game.app.push(page := Lounge(player.game.app, player.game.go))
    assert player.wait(0.1) == ["Lounge.", "Waiting 0.", "A chair."]
    assert player.press("tab") == ["Lamp, off."]
    assert player.press("return") == ["Lamp, on."]
    for notice in ("Waiting 1", "Waiting 2", "A guest has come"):
        page.notice = notice
        page.lay_out()
        assert player.wait(1) == []
    assert player.wait(1) == ["A guest has come."]


def test_a_footnote_is_spoken_with_its_control_and_not_as_the_page_opens(listen):
    player = listen()
    player.game.go.game_page(KLONDIKE)
    assert "Unseen cards" not in " ".join(player.wait(2))
    player.tab_to("tailwind for new games, off")
    assert player.lines[-1].startswith("Unseen cards change places")


def test_the_reading_keys_are_nobody_else_s_and_type_where_there_is_a_field(listen):
    assert not LETTERS.keys() & (keyboard._ALWAYS | keyboard._UNLESS_TYPING).keys()
    player = listen()
    player.game.go.game_page(KLONDIKE)
    player.tab_to("deal number")
    player.press("return")
    assert player.press("4") == []
    player.game.type("4")
    assert player.lines[-1] == "4."


def test_the_transcript_goes_to_its_file_and_a_missing_library_is_no_error(
    start, tmp_path, monkeypatch
):
    monkeypatch.setenv("BERING_TRANSCRIPT", str(file := tmp_path / "said.txt"))
    monkeypatch.setitem(sys.modules, "prism", None)
    file.write_text("Déjà\n", "utf-8")
    game = start(Session.dealt(KLONDIKE, 1), host=desktop_host()._replace(runner=InlineRunner()))
    game.key("f2", "7")
    lines = file.read_text("utf-8").splitlines()
    assert lines[0] == "Déjà"
    missing = ["Speech is on, but no screen reader or voice was found."]
    said = [line for line in lines if line not in missing]  # the voice's thread decides when
    assert said[-1] == "Column 7: 6 face down; ace of spades."
    eventually(lambda: game.send() or game.app.toasts.shown == missing)


def test_a_transcript_that_cannot_be_written_is_reported(start, tmp_path, monkeypatch):
    monkeypatch.setenv("BERING_TRANSCRIPT", str(tmp_path / "no folder" / "said.txt"))
    game = start()
    game.wait(0.1)
    assert game.app.toasts.shown[0].startswith("Can't write the transcript")


def test_a_host_with_no_voice_offers_none(start):
    game = start(host=desktop_host()._replace(runner=InlineRunner(), open_voice=None))
    game.key("f2")
    game.press("Settings")
    game.press("section:sound")
    assert not game.app.settings.speech
    assert "Speech" not in game.form.controls


class Waiting(Page):
    title = "Klondike race"
    notice = ""

    def build(self, stack):
        stack.text(self.notice)


def test_a_countdown_is_read_once_and_at_ten_and_a_new_title_is_read(listen):
    player = listen()
    app = player.game.app
    app.push(page := Waiting(app, player.game.go))
    player.wait(0.5)
    said = []
    for left in range(14, 0, -1):
        page.notice = f"The round starts in {left} s."
        page.lay_out()
        said += player.wait(1)
    assert said == ["The round starts in 13 s.", "The round starts in 10 s."]
    page.title = "TriPeaks race"
    assert "TriPeaks race." in player.wait(0.5)
