"""The coach: a move and its reason, from what the player has seen."""

from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.play.challenges.goals import Goal
from game.play.help.claims import Claim
from game.play.help.explainer import explainer_of
from game.play.help.lines import Line, line_for, line_towards
from game.play.help.plan import Plan
from game.play.help.pursuit import Pursuit
from game.play.help.reasons import Clause, Reason
from game.play.session import Session
from game.rules.moves import apply, legal_moves
from game.rules.piles import Move
from game.rules.state import State, seen_in
from game.rules.unseen import until_news
from game.solver import families
from game.solver.budget import Budget, CancelledError
from game.solver.coach.knowledge import knowledge_of
from game.solver.worker import Job, Runner

_Route = dict[object, Line]  # for each position along a line, the rest of it
_LONGEST_FRESH_START = 16  # moves


@dataclass(frozen=True)
class Advice:
    """`state` has the unseen cards in made-up places, so that a reason cannot give them away."""

    state: State
    line: Line = ()
    pursuit: Pursuit | None = None

    @property
    def move(self) -> Move | None:
        return self.line[0] if self.line else None

    @property
    def meets_goal(self) -> bool:
        if self.pursuit is None:
            return False
        end, state = self.pursuit.along(self.state, self.line)
        return end.is_met(state)

    @cached_property
    def reason(self) -> Reason:
        if not self.line:
            return Reason.of(Clause(Claim.WON if self.state.won else Claim.NOTHING_HELPS))
        plan = Plan(self.state, self.line)
        foreseen = [step.move for step in plan.steps]
        aim = self.pursuit.aim(self.state, foreseen) if self.pursuit else None
        return explainer_of(self.state.variant).reason(plan, aim)


class Memory(NamedTuple):
    seen: Set[int]  # the identities of cards
    last_news: int  # how many moves had been made when the last new card showed


def memory_of(states: Sequence[State], glimpsed: Set[int] = frozenset()) -> Memory:
    """`glimpsed` are the cards seen in moves that were undone."""
    seen = set[int]()
    last_news = 0
    looks = set[object]()
    for place, state in enumerate(states):
        if (look := (state.hidden, state.stock)) not in looks:  # nothing else shows a card
            looks.add(look)
            if news := seen_in(state) - seen:
                seen |= news
                last_news = place
    return Memory(seen | glimpsed, last_news)


def _key(state: State, seen: Set[int], pursuit: Pursuit | None) -> object:
    return knowledge_of(state, seen).view.key(named_columns=True), pursuit and pursuit.key


def _route(state: State, seen: Set[int], line: Line, pursuit: Pursuit | None = None) -> _Route:
    line = until_news(state, seen, line)
    route: _Route = {_key(state, seen, pursuit): ()}
    for place, move in enumerate(line):
        route[_key(state, seen, pursuit)] = line[place:]
        before = state
        state = apply(before, move)
        pursuit = pursuit and pursuit.after(before, state)
    return route


def _route_for(
    starts: Sequence[State], seen: Set[int], cancelled: Callable[[], bool] | None = None
) -> _Route:
    """The first of the starts' routes that passes through the last of them."""
    *earlier, here = starts
    budget = Budget(cancelled=cancelled)
    work = families.family_of(here.variant).proof_positions

    def route_from(start: State) -> _Route:
        return _route(start, seen, line_for(knowledge_of(start, seen), budget))

    with suppress(CancelledError):
        for start in earlier:
            route = route_from(start) if budget.spent < work // 2 else {}
            if _key(here, seen, None) in route:
                return route
        return route_from(here)
    return {}


def _route_towards(
    pursuit: Pursuit,
    here: State,
    seen: Set[int],
    known_wins: Sequence[Line],
    cancelled: Callable[[], bool] | None = None,
) -> _Route:
    budget = Budget(cancelled=cancelled)
    with suppress(CancelledError):
        line = line_towards(pursuit, knowledge_of(here, seen), known_wins, budget)
        return _route(here, seen, line, pursuit)
    return {}


class Coach:
    """A line is kept until a new card shows or the player leaves it, so advice never circles.

    With `sees_all` it is told every card. That is fair in a puzzle, whose cards are all in sight,
    and it is how the winning line finds its way to a goal.
    """

    def __init__(self, runner: Runner, goal: Goal | None = None, *, sees_all: bool = False) -> None:
        self._runner = runner
        self._goal = goal
        self._sees_all = sees_all
        self._route: _Route = {}
        self._known_wins: _Route = {}
        self._asked: tuple[State, Memory] | None = None
        self._job: Job[_Route] | None = None

    def follow(self, state: State, line: Line) -> None:
        """Offer a winning line that was found with every card known."""
        assert self._sees_all
        for place, here in enumerate(accumulate(line[:-1], apply, initial=state)):
            self._known_wins[here.key(named_columns=True)] = line[place:]

    def advice(
        self,
        states: Sequence[State],
        glimpsed: Set[int] = frozenset(),
        pursuit: Pursuit | None = None,
    ) -> Advice | None:
        """For the last of a game's positions. None while pending; ask again until it comes."""
        here = states[-1]
        if here.won:
            return Advice(here)
        if not self._asked or self._asked[0] is not here:
            self.rest()
            if self._sees_all:
                glimpsed = {card.identity for card in here.variant.deck}
            self._asked = here, memory_of(states, glimpsed)
            if _key(here, self._asked[1].seen, pursuit) not in self._route:
                self._job = self._ask(states, self._asked[1], pursuit)
        seen = self._asked[1].seen
        if self._job:
            if not self._job.done:
                return None
            self._route = self._job.result or self._job.function(*self._job.arguments)
        self.rest()
        return advice_along(here, seen, self._route[_key(here, seen, pursuit)], pursuit)

    def advice_in(self, session: Session) -> Advice | None:
        played = session.played
        pursuit = Pursuit.of(self._goal, session)
        return self.advice(session.states[: played + 1], session.seen_beyond(played), pursuit)

    def rest(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = None
        self._job = None

    def _ask(self, states: Sequence[State], memory: Memory, pursuit: Pursuit | None) -> Job[_Route]:
        here = states[-1]
        known_wins = self._wins_from(here)
        if pursuit:
            return self._runner.submit(_route_towards, pursuit, here, memory.seen, known_wins)
        if known_wins:
            return Job.finished(_route(here, memory.seen, known_wins[0]))
        return self._runner.submit(_route_for, _starts(states, memory), memory.seen)

    def _wins_from(self, state: State) -> list[Line]:
        """Along the line that was offered, or back onto it in one move."""
        if not self._known_wins:
            return []
        if line := self._known_wins.get(state.key(named_columns=True)):
            return [line]
        keys = {move: apply(state, move).key(named_columns=True) for move in legal_moves(state)}
        ways = [
            (move, *self._known_wins[key]) for move, key in keys.items() if key in self._known_wins
        ]
        return sorted(ways, key=len)[:1]


def _starts(states: Sequence[State], memory: Memory) -> list[State]:
    """Where a coach that had been asked all along may have found the line in hand.

    So a program that asks about one record after another is led along one line too.
    """
    last = len(states) - 1
    places = {memory.last_news, max(memory.last_news, last - last % _LONGEST_FRESH_START), last}
    return [states[place] for place in sorted(places)]


def advice_along(
    state: State, seen: Set[int], line: Sequence[Move], pursuit: Pursuit | None = None
) -> Advice:
    return Advice(knowledge_of(state, seen).imagined(0), until_news(state, seen, line), pursuit)
