"""The hints that need a plan of their own: the coach's, and the winning line's towards a goal."""

from game.play.challenges.puzzles import moves_in
from game.play.challenges.voyage import Challenge
from game.play.help.analysis import Hint
from game.play.help.coach import Coach
from game.play.help.explainer import purpose_in_sight
from game.play.help.pursuit import Pursuit
from game.play.help.reasons import Reason
from game.play.session import Session
from game.solver.solve import Verdict
from game.solver.worker import Runner


class Advisers:
    """A hint is None while pending; ask again until it comes."""

    def __init__(self, session: Session, runner: Runner, challenge: Challenge | None) -> None:
        self._session = session
        self._goal = challenge.goal if challenge else None
        self._coach = Coach(runner, self._goal)
        self._guide = Coach(runner, self._goal, sees_all=True)
        if challenge:
            self._guide.follow(session.start, tuple(moves_in(challenge.line)))
            if challenge.puzzle:  # whose face-down cards show through the ice
                self._coach = self._guide

    @property
    def needs_more_than_a_win(self) -> bool:
        return Pursuit.of(self._goal, self._session) is not None

    def coachs_hint(self) -> Hint | None:
        advice = self._coach.advice_in(self._session)
        return Hint(advice.move, Verdict.UNKNOWN, advice.reason) if advice else None

    def hint_towards_the_goal(self) -> Hint | None:
        """Its verdict is on the goal, not on the deal."""
        advice = self._guide.advice_in(self._session)
        if advice is None:
            return None
        if not advice.line:
            return Hint(None, Verdict.UNKNOWN)
        purpose = purpose_in_sight(advice.state, advice.line, self._session.seen())
        if advice.pursuit and advice.meets_goal:
            aim = advice.pursuit.aim(advice.state, advice.line)
            return Hint(advice.move, Verdict.WON, Reason.of(aim, purpose))
        return Hint(advice.move, Verdict.UNKNOWN, Reason.of(purpose))

    def rest(self) -> None:
        self._coach.rest()
        self._guide.rest()
