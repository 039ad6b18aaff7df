"""TriPeaks at the table."""

from game.i18n import joined, tr
from game.play.choices import moves_from
from game.play.families.stock import cards_left, passes_sentence, stock_caption
from game.play.family import Blurb, Family, Guide, Rule
from game.play.session import Session
from game.play.wording import label, sentence
from game.rules.board import sketch
from game.rules.moves import refusal
from game.rules.notation import parse_card
from game.rules.piles import STOCK, WASTE, Move, Pile, Spot
from game.rules.state import State, Variant


class _TriPeaks(Family):
    reasons = "tripeaks_reasons"

    def best_moves(self, session: Session, spot: Spot) -> list[Move]:
        return moves_from(session.state, spot)

    def why_unmovable(self, state: State, spot: Spot) -> str:
        return sentence(refusal(state, self.drop(state, spot, WASTE), label))

    def has_one_place(self, state: State, spot: Spot) -> bool:
        return True

    def takes_quick_taps(self, state: State, spot: Spot) -> bool:
        return True

    def move_name(self, state: State, move: Move) -> str:
        if move.card is None:
            return tr("a turn of the stock")
        return tr("{card} onto {base}", card=move.card.label, base=state.waste[-1].label)

    def fewest_moves_left(self, state: State) -> int:
        return sum(map(len, state.columns))

    def most_moves(self, start: State) -> int:
        return self.fewest_moves_left(start) + len(start.stock)

    def captions(self, state: State) -> dict[Pile, str]:
        if state.stock and state.variant.most_redeals == 0:
            return {STOCK: cards_left(len(state.stock))}
        return {STOCK: stock_caption(state)}

    def gist(self, variant: Variant) -> str:
        return tr("Play one rank above or below the waste.")

    def blurb(self, variant: Variant) -> Blurb:
        return Blurb(tr("Clear three peaks, one rank up or down. Quick and light."), "9S TH JC")

    def guide(self, variant: Variant) -> Guide:
        rows = "AS 9D 4C", "8H 9C KD 3H 6S JH"
        goal = tr("Clear all three peaks. Play a free card one rank above or below the waste's.")
        uncover = tr(
            "Keep going, up or down, in any suit. A card turns up when both on it are gone."
        )
        rules = [
            Rule(tr("The goal"), goal, "8H-W"),
            Rule(tr("Make a chain"), uncover, "9C-W"),
            Rule(
                tr("The stock"),
                joined(" ", [tr("When nothing fits, turn a card."), passes_sentence(variant)]),
                "deal",
            ),
        ]
        if variant.fits(parse_card("AS"), parse_card("KH")):
            rules.append(
                Rule(
                    tr("Round the corner"), tr("Here a king and an ace connect, both ways."), "AS-W"
                )
            )
        else:
            rules.append(Rule(tr("No corner"), tr("A king and an ace do not connect."), "deal"))
        return Guide(
            sketch(variant, *rows, stock="KH 5D 2S", waste="7C"),
            tuple(rules),
            (
                tr("Before you play, look for the longest chain."),
                tr("With a choice, play the card that uncovers the most."),
                tr("A card that fits need not be played, and sometimes must wait."),
            ),
        )


FAMILY = _TriPeaks()
