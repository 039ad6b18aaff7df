"""Spider at the table."""

from collections.abc import Sequence

from game.i18n import joined, tr, trc, trn
from game.play.families.building import BuildingFamily, fit_sentence, gap_sentence
from game.play.family import Blurb, Difference, Guide, Rule, guide_to
from game.rules.board import sketch
from game.rules.building import Building, building_rules
from game.rules.cards import KING, Card
from game.rules.families.spider import run_length
from game.rules.moves import apply
from game.rules.piles import REMOVED, STOCK, Move, Pile, Spot
from game.rules.state import State, Variant


class _Spider(BuildingFamily):
    dims_held_back_cards = True
    deal_name = tr("a deal of the next row")

    def appeal(self, state: State, card: Card, slot: int) -> tuple[int, ...]:
        """Its own suit and the longest run; in another suit, the shortest run to cover."""
        same = state.columns[slot][-1].suit == card.suit
        run = run_length(state, slot)
        return same, run if same else -run

    def wanted(self, state: State, spot: Spot) -> set[Spot]:
        """A card has up to eight bases, so only those at hand are marked."""
        at_hand = (Spot(spot.pile, spot.depth - 1), *map(state.top, state.piles()))
        return super().wanted(state, spot).intersection(at_hand)

    def why_no_base(self, state: State, spot: Spot, card: Card) -> str:
        if card.rank == KING:
            return super().why_no_base(state, spot, card)
        rank = state.variant.bases[card][0].index
        return tr(
            "The {card} needs any {rank}, and no other column ends in one",
            card=card.label,
            rank=rank,
        )

    def midway(self, state: State, move: Move) -> list[State]:
        """A suit is seen whole before it leaves."""
        landed = Building.apply(building_rules(state), state, move)
        return [landed] if apply(state, move).home > landed.home else []

    def captions(self, state: State) -> dict[Pile, str]:
        deals = len(state.stock) // len(state.columns)
        suits = {
            REMOVED: tr(
                "{done} of {total}", done=state.home // KING, total=len(state.variant.deck) // KING
            )
        }
        # Translators: The rows that Spider's stock can still deal. It is written under the pile.
        return suits | ({STOCK: trn("{count} deal", "{count} deals", deals)} if deals else {})

    def blurb(self, variant: Variant) -> Blurb:
        return Blurb(tr("Two packs. Build down, and clear whole suits."), "? KC QC")

    def guide(self, variant: Variant) -> Guide:
        assert isinstance(variant, Building)
        head = "K" if variant.kings_only else "J"
        suits = _suits(variant)
        main = suits[0]
        other = suits[-1]
        columns = (
            "<5c> Kc Qc Jc Tc 9c 8c 7c",
            "6c 5c 4c 3c 2c Ac",
            "<9o> 6o",
            "<2o> 7c",
            "<Qo> Ko Qo" if variant.kings_only else "<Qo> Jo To",
            *("<4o> Ko", "<7o> 2c", "<Ao> 9c", "<8o> 4o", "<3o> Qc"),
        )
        stock = "8c Ko 5o Jc 3o Ac 6c To 9o 8o"
        suited = str.maketrans("co", main + other)
        goal = tr(
            "Build each suit from king down to ace. A whole suit leaves; clear all eight to win."
        )
        runs = joined(" ", [tr("A run in one suit moves together."), gap_sentence(variant)])
        deals = variant.stock_size // variant.columns
        dealing = trn(
            "The stock puts a card on every column, {count} time. No column may be empty then.",
            "The stock puts a card on every column, {count} times. No column may be empty then.",
            deals,
        )
        tips = (
            tr("An empty column is the best tool that you have. Work towards one."),
            tr("Put the table in order before you deal, because a deal covers every column."),
            tr(
                "Prefer a card's own suit: a mixed run cannot move. "
                "Cards that cannot move are dimmed."
            ),
        )
        return Guide(
            sketch(variant, *(c.translate(suited) for c in columns), stock=stock.translate(suited)),
            (
                Rule(tr("The goal"), goal, f"6{main}@2-1"),
                Rule(trc("heading of a rule", "Build"), fit_sentence(variant), f"6{other}@3-4"),
                Rule(tr("Runs and gaps"), runs, f"{head}{other}@5-2", carried=True),
                Rule(tr("Deal a row"), dealing, "deal"),
            ),
            tips,
        )

    def difference(self, variant: Variant, met: Sequence[Variant]) -> Difference | None:
        suits = _suits(variant)
        if len(suits) == 1 or any(len(_suits(other)) > 1 for other in met):
            return super().difference(variant, met)
        text = tr("A card goes on any suit, but only a run in one suit moves together, or leaves.")
        rule = Rule(tr("Mixed suits"), text, f"6{suits[-1]}@3-4", carried=True)
        return Difference(guide_to(variant).position, rule)


def _suits(variant: Variant) -> list[str]:
    return list(dict.fromkeys(str(card)[1] for card in variant.deck))


FAMILY = _Spider()
