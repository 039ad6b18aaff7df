"""How a family of games finds the reasons for hints and advice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Set
from importlib import import_module

from game.play.family import family_of
from game.play.help.plan import Plan, plan_in_sight
from game.play.help.reasons import Clause, Reason
from game.rules.piles import Move
from game.rules.state import State, Variant


class Explainer(ABC):
    @abstractmethod
    def purpose(self, plan: Plan) -> Clause:
        """The point of a line's first move."""

    @abstractmethod
    def reason(self, plan: Plan, aim: Clause | None = None) -> Reason:
        """Why the coach advises a line's first move. `aim` is a challenge's, if it has one."""


def explainer_of(variant: Variant) -> Explainer:
    module = import_module(f"game.play.families.{family_of(variant).reasons}")
    explainer: Explainer = module.EXPLAINER
    return explainer


def purpose_in_sight(state: State, line: Sequence[Move], seen: Set[int]) -> Clause:
    """It names only cards that are face up, or were `seen` before."""
    return explainer_of(state.variant).purpose(plan_in_sight(state, line, seen))
