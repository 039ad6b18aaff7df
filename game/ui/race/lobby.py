"""The wait before a round. It stays under the race's table, and ends the race when it closes."""

from collections.abc import Sequence
from functools import partial

from game.i18n import joined, tr
from game.play.family import blurb_of
from game.race.net.invitation import Invitation
from game.race.view import Phase, Race, RaceView, RemoteRace
from game.race.wording import cup_text, readiness, reason
from game.rules.state import Variant
from game.ui.fonts import Face
from game.ui.paint.figures import draw_hand
from game.ui.race.cup_choice import CupChoice
from game.ui.race.hosting import ways_to_let_in
from game.ui.race.inviting import add_invitation, add_qr_code
from game.ui.race.leaving import ask_before_leaving
from game.ui.race.seats import add_seats
from game.ui.race.standings import PODIUM_HEIGHT, Podium, cup_lines
from game.ui.race.watch import Watch
from game.ui.routes import Routes
from game.ui.scene import Stage
from game.ui.widgets.base import Callback
from game.ui.widgets.buttons import Button, Style
from game.ui.widgets.dialogs import confirm
from game.ui.widgets.games import GamePicker
from game.ui.widgets.page import Page
from game.ui.widgets.stack import Stack

_MOST_WANTED = 4
_NETWORK_CHECK_SECONDS = 3
_UNDER_WAY = (Phase.COUNTDOWN, Phase.RUNNING)


class Lobby(Page):
    """`show_round` is called as each round begins, whether or not the player races in it."""

    title = tr("Race")
    centred = True
    racing = True

    def __init__(
        self, stage: Stage, go: Routes, race: Race, retry: Callback | None, show_round: Callback
    ) -> None:
        super().__init__(stage, go)
        self.race = race
        self._room = race if isinstance(race, RemoteRace) else None
        self._retry = retry
        self._show_round = show_round
        self._address = 0
        self._invitations: list[Invitation] = []
        self._unchecked = 0.0  # seconds since those were read
        self._round = 0
        self._view = RaceView((race.view().me,))
        self._shown: object = None
        self._offered: object = None

    def lay_out(self) -> None:
        view = self.race.view()
        self._shown = _showing(view)
        self._invitations = self._room.invitations() if self._room else []
        self.widest = 820 if self.painter.short or (self._link(view) and view.company) else 520
        if self._offered != _offers(view):
            self._offered = _offers(view)
            self.form.focus = _likeliest(view)
        focus = self.form.focus
        super().lay_out()
        if focus not in self.form.controls and _likeliest(view) in self.form.controls:
            self.form.focus = _likeliest(view)  # and not the first seat, where a press removes

    def build(self, stack: Stack) -> None:
        view = self.race.view()
        if view.cup:
            # Translators: A series of races, scored together.
            self.title = tr("Cup")
        elif view.variant:
            self.title = tr("{game} race", game=view.variant.name)
        room = self._room
        if not room or view.failed or view.phase is Phase.CONNECTING:
            self._build_no_room(stack, view)
        elif not view.code and not view.company:
            self._build_queue(stack, room, view)
        else:
            stack.columns(
                partial(self._build_seats, room=room, view=view),
                partial(self._build_choices, room=room, view=view),
                least_width=300,
            )

    def back(self) -> None:
        ask_before_leaving(self.stage, self.race, self.stage.pop)

    def keep_watch(self) -> None:
        self._follow()

    def update(self, seconds: float) -> bool:
        view = self._follow()
        self._unchecked += seconds
        if self._room and self._unchecked > _NETWORK_CHECK_SECONDS:
            self._unchecked = 0.0
            if self._room.invitations() != self._invitations:
                self._shown = None
        if _showing(view) == self._shown:
            return False
        self.lay_out()
        return True

    def close(self) -> None:
        self.go.races.end(self.race)

    def _follow(self) -> RaceView:
        """A round never starts behind another screen."""
        races = self.go.races
        before = self._view
        self._view = view = self.race.view()
        races.watch(self.race)
        if _wants_the_player(view) and not _wants_the_player(before):
            races.call_player()
        if view.round and view.round.number != self._round and view.phase is not Phase.FAILED:
            self._round = view.round.number
            self._show_round()
            if view.racer and not self.stage.focused:
                races.call_player()
        return view

    def _build_heading(self, stack: Stack, view: RaceView, heading: str, *, cover: bool) -> None:
        if cover and view.variant and not self.painter.short:
            cards = blurb_of(view.variant).cover
            stack.picture(lambda rect: draw_hand(self.painter, rect, cards), 130)
        stack.text(heading, 22 if self.painter.short else 28, face=Face.SERIF, align=0.5)
        if view.notice:
            stack.text(view.notice, align=0.5)

    def _build_no_room(self, stack: Stack, view: RaceView) -> None:
        heading = (
            tr("Waiting for the host to let you in…") if view.is_knocking else tr("One moment…")
        )
        if view.failed:
            heading = tr("No race")
        self._build_heading(stack, view, heading, cover=True)
        if view.failed and self._retry:
            retry = partial(self._instead, self._retry)
            stack.add(Button(tr("Try again"), retry, style=Style.PRIMARY))
        stack.add(Button(tr("OK") if view.failed else tr("Cancel"), self.back))

    def _build_queue(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        self._build_heading(stack, view, tr("Waiting for a rival…"), cover=True)
        if view.wanted:
            stack.text(tr("Others are waiting to race in these games:"), align=0.5)
            games = [
                Button(game.name, partial(room.choose, [game]), "flag", key=game.key)
                for game in view.wanted[:_MOST_WANTED]
            ]
            stack.grid(games, 220)
        else:
            stack.note(tr("Nobody is waiting for another game."), 0.5)
        if view.bot_offered and view.variant:
            choose = partial(self._instead, partial(self.go.races.choose_bot, view.variant))
            stack.text(tr("Nobody has come yet. You can keep waiting, or:"), align=0.5)
            stack.add(Button(tr("Race a bot instead"), choose, "bot", Style.PRIMARY))
        stack.add(Button(tr("Cancel"), self.back))

    def _build_seats(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        self._build_heading(stack, view, _heading(view), cover=False)
        if view.cup and view.cup.is_over and not view.racer:
            stack.add(Podium(cup_lines(view)[:3]), PODIUM_HEIGHT)
        elif view.phase is Phase.OVER and not view.racer:
            stack.note(reason(view), 0.5)
        add_seats(stack, self.stage, room, view)
        if self.painter.short and (link := self._link(view)):
            add_qr_code(stack, self.stage, link)

    def _build_choices(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        self._build_door(stack, room, view)
        if view.is_host and view.phase not in _UNDER_WAY:
            stack.add(self._picker(room, view))
        if view.cup:
            games = joined(" · ", [game.name for game in view.cup.games])
            stack.note(games if view.cup.played == 0 else cup_text(view.cup), 0.5)
        if view.company:
            self._build_readiness(stack, room, view)
        if not self.painter.short and (link := self._link(view)):
            add_qr_code(stack, self.stage, link)
        if self._invitations:
            self._build_invitation(stack, room, alone=not view.company)
        elif view.code:
            self._build_no_invitation(stack, room, view)

    def _build_door(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        for knock, (label, let_in) in zip(view.knocks, ways_to_let_in(room, view), strict=True):
            turn_away = partial(room.answer, knock, let_in=False)
            yes = Button(label, let_in, "tick", Style.PRIMARY, key=f"let in:{knock.id}")
            no = Button(tr("Not now"), turn_away, key=f"turn away:{knock.id}")
            stack.row([yes, no], weights=(5, 2))

    def _picker(self, room: RemoteRace, view: RaceView) -> GamePicker:
        games = view.cup.games if view.cup else ()
        return GamePicker(
            self.stage,
            None if view.cup else view.variant,
            lambda game: self._choose(room, [game]),
            lambda: self.stage.push(CupChoice(self.stage, games, partial(self._choose, room))),
            all_games=tr("A cup of several games"),
        )

    def _choose(self, room: RemoteRace, games: Sequence[Variant]) -> None:
        view = room.view()
        if view.cup and view.cup.is_under_way:
            words = tr("Everyone loses their points.")
            choose = partial(room.choose, games)
            confirm(self.stage, tr("End this cup?"), words, tr("End it"), choose)
        elif view.cup or games != [view.variant]:
            room.choose(games)

    def _build_readiness(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        buttons = [Button(tr("I'm ready"), room.ready, "flag", Style.PRIMARY, key="Ready")]
        if view.me.ready:
            buttons = [Button(tr("Not yet"), room.unready, "clock", key="Ready")]
        if view.phase in _UNDER_WAY:
            # Translators: A button: look on while the others race.
            buttons.append(Button(tr("Watch"), self._watch, "eye"))
        elif view.is_host and view.starts_in is not None:
            buttons.append(Button(tr("Start now"), room.start, "play", Style.PRIMARY))
        stack.row(buttons)
        stack.note(readiness(view) or " ", 0.5)  # always a line, so that no button shifts

    def _build_invitation(self, stack: Stack, room: RemoteRace, *, alone: bool) -> None:
        another = self._next_address if len(self._invitations) > 1 else None
        add_invitation(stack, self.stage, room, self._invitation, another, alone=alone)

    @property
    def _invitation(self) -> Invitation:
        return self._invitations[self._address % len(self._invitations)]

    def _link(self, view: RaceView) -> str:
        """For the host's QR code."""
        if not (self._room and self._invitations and view.is_host):
            return ""
        return self._room.link_to(self._invitation)

    def _build_no_invitation(self, stack: Stack, room: RemoteRace, view: RaceView) -> None:
        words = tr(
            "No friend can reach this server, since it listens only on this computer. "
            "Start it with “bering serve --host 0.0.0.0”, or choose Host a race."
        )
        if room.has_server:
            words = tr("No friend can reach this room until this computer is on a network.")
        elif self.stage.host.site:
            words = tr(
                "No friend can reach {address}. Open the game at this computer's address on the "
                "network, and make the room there.",
                address=room.address,
            )
        if not view.company:
            stack.text(words, colour=self.painter.theme.bad, align=0.5)
        here = tr(
            "A second window on this computer can join with {address} {code}",
            address=room.address,
            code=view.code,
        )
        stack.note(here, 0.5)

    def _watch(self) -> None:
        self.stage.push(Watch(self.stage, self.go, self.race))

    def _next_address(self) -> None:
        self._address += 1

    def _instead(self, action: Callback) -> None:
        self.stage.pop()
        action()


def _heading(view: RaceView) -> str:
    company = view.company
    if view.phase in _UNDER_WAY:
        return tr("A round is under way")
    if not company:
        return tr("Waiting for friends…")
    if len(company) == 1:
        return tr("You race {name}", name=company[0].name)
    return tr("A race for {count}", count=len(company) + 1)


def _showing(view: RaceView) -> object:
    return view._replace(round=None), view.phase


def _offers(view: RaceView) -> object:
    """When these change, the focus moves to the likeliest. Bots are added several at a time."""
    return view.phase, any(not who.bot for who in view.company), view.bot_offered, view.knocks[:1]


def _likeliest(view: RaceView) -> str:
    if view.knocks:
        return f"let in:{view.knocks[0].id}"
    if view.company:
        return "Ready"
    if view.code:
        return "Copy invitation"
    return "Race a bot instead" if view.bot_offered else "Try again" if view.failed else "Cancel"


def _wants_the_player(view: RaceView) -> bool:
    """Someone has come, or asks for another round."""
    people = [who for who in view.company if not who.bot]
    if not view.round:
        return bool(people)
    return view.phase is Phase.OVER and not view.me.ready and any(who.ready for who in people)
