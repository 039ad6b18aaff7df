"""The player's hands on a table: which intent goes to the pointer or the cursor, and the marks."""

from functools import lru_cache

from game.i18n import tr
from game.play.choices import newcomers, targets
from game.play.family import family_of
from game.play.gameplay import Gameplay, Tone
from game.rules.piles import STOCK, Area, Spot
from game.rules.state import State
from game.ui.input.intents import DIRECTIONS, Action, Device, Hover, Intent, Press, Release
from game.ui.scene import Stage
from game.ui.table.board import Board
from game.ui.table.cursor import Cursor
from game.ui.table.marks import Marks
from game.ui.table.move_sounds import pan_of
from game.ui.table.pointer import Pointer
from game.ui.widgets.form import Form

_JUMPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


@lru_cache(maxsize=2)  # it is asked in every frame of a drag, on either of two tables
def _wanted(state: State, spot: Spot) -> frozenset[Spot]:
    return frozenset(family_of(state.variant).wanted(state, spot))


class Hands:
    def __init__(self, stage: Stage, board: Board, form: Form, gameplay: Gameplay) -> None:
        self.pointer = Pointer(board, gameplay, self._lifted)
        self.cursor = Cursor(board, form, gameplay, self._lifted)
        self._stage = stage
        self._board = board
        self._form = form
        self._gameplay = gameplay

    @property
    def full(self) -> bool:
        return bool(self._board.held or self._gameplay.selection)

    def let_go(self) -> None:
        self.cursor.let_go()
        self.pointer.let_go()

    def handle(self, intent: Intent, cards_in_play: bool) -> bool:
        """False for an action that is not about the cards or the buttons."""
        touch = self._stage.device is Device.TOUCH
        match intent:
            case Hover(at):
                self._form.handle(intent)
                self.pointer.hover(at, touch)
            case Press(at, double):
                self.let_go()
                if not self._form.handle(intent) and cards_in_play:
                    self.pointer.click_to_place = self._stage.settings.click_to_place
                    self.pointer.press(at, double, touch)
            case Release(at):
                if not self._form.handle(intent):
                    self.pointer.release(at)
            case Action():
                return self._act(intent, cards_in_play)
        return True

    def _act(self, action: Action, cards_in_play: bool) -> bool:
        cursor = self.cursor
        was_full = self.full
        if not cursor.carrying:
            self.pointer.let_go()
        if action in DIRECTIONS:
            cursor.move(action)
        elif action in _JUMPS:
            if cards_in_play and not cursor.jump(_JUMPS[action]):
                self._gameplay.say(tr("No card can move to a new place"), Tone.QUIET)
        elif action is Action.ACCEPT and cursor.on_control:
            self._form.handle(action)
        elif action is Action.PICK and cursor.on_control:
            cursor.on_control = False
        elif action in (Action.ACCEPT, Action.PICK):
            if cards_in_play:
                cursor.accept() if action is Action.ACCEPT else cursor.pick()
        else:
            self.let_go()
            self._gameplay.deselect()
            self._form.handle(Action.LET_GO)
            return self._command(action, was_full, cards_in_play)
        return True

    def _command(self, action: Action, was_full: bool, cards_in_play: bool) -> bool:
        if action is Action.BACK and (was_full or self._stage.device is not Device.KEYBOARD):
            self.cursor.on_control = False
        elif action is Action.TURN_STOCK and cards_in_play:
            self.cursor.turn_stock()
        elif action is Action.SEND_HOME and cards_in_play and not was_full:
            self._gameplay.send_safe_cards_home()
        else:
            return False
        return True

    def marks(self) -> Marks:
        """Those that follow from what the player is pointing at, standing on or holding."""
        board = self._board
        cursor = self.cursor
        device = self._stage.device
        state = board.state
        marks = Marks()
        shows_fits = self._stage.settings.mark_fits
        on_cards = device.has_cursor and not cursor.on_control
        if on_cards or cursor.carrying:
            marks.cursor = cursor.spot
        selection = self._gameplay.selection
        if selection and not self.pointer.dragging:
            marks.selected = selection.spot
            marks.targets = [at.pile for at in selection.partners if shows_fits]
            return marks
        spot = cursor.carrying or (cursor.spot if on_cards else None)
        if not device.has_cursor:
            spot = spot or self.pointer.spot
        if spot is None or not shows_fits:
            return marks
        if spot.depth < state.face_down(spot.pile) and spot.pile != STOCK:
            return marks
        in_play = spot.pile.area not in (Area.FOUNDATION, Area.REMOVED)
        if spot.depth >= state.face_down(spot.pile) and (board.held or in_play):
            marks.bases = _wanted(state, spot)
        if cursor.carrying or self.pointer.dragging:
            marks.targets = targets(state, spot)
            marks.bases -= set(map(state.top, marks.targets))
            marks.chosen_target = self.pointer.landing()
        elif not board.held:
            receives = spot.pile.area in (Area.COLUMN, Area.WASTE) and spot == state.top(spot.pile)
            if receives and (state.cards(spot.pile) or board.layout.frame.places[spot.pile].sign):
                marks.newcomers = newcomers(state, spot.pile)
            if device is Device.MOUSE and not board.busy and state.cards(spot.pile):
                marks.pointed = spot
        return marks

    def _lifted(self) -> None:
        at = next(iter(self._board.held.values()))
        self._stage.sounds.play("pick", pan=pan_of(self._board, at))
