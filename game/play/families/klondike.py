"""Klondike at the table."""

from collections.abc import Sequence

from game.i18n import joined, tr, trc, trn
from game.play.families.building import BuildingFamily, fit_sentence, gap_sentence, goal
from game.play.families.stock import passes_sentence, stock_caption
from game.play.family import Blurb, Difference, Guide, Rule, guide_to
from game.play.rewards.classic import BREAK_EVEN, PAY_A_CARD, STAKE
from game.rules.board import sketch
from game.rules.cards import down_in_other_colour
from game.rules.families.klondike import Klondike
from game.rules.notation import parse_card
from game.rules.piles import STOCK, Pile
from game.rules.state import Classic, State, Variant

_PASSED_OVER = ("QD", "4C", "7D", "3S", "JC")
_FOR_MONEY = tr(
    "Send each suit home from ace to king. "
    "A deal costs ${stake} of play money, and each card home pays ${pay}.",
    stake=STAKE,
    pay=PAY_A_CARD,
)


class _Klondike(BuildingFamily):
    reasons = "klondike_reasons"
    eager_for_home = True

    def captions(self, state: State) -> dict[Pile, str]:
        if not (state.stock or state.waste):
            return {}
        return {STOCK: stock_caption(state)}

    def blurb(self, variant: Variant) -> Blurb:
        if variant.classic is Classic.VEGAS:
            line = tr(
                "Stake ${stake} of play money, and win ${pay} for each card home.",
                stake=STAKE,
                pay=PAY_A_CARD,
            )
        elif variant.fits is down_in_other_colour:
            line = tr("The classic. Build down in red and black, with a stock.")
        else:
            line = tr("The classic. Build down, with a stock.")
        return Blurb(line, "? QS JH")

    def guide(self, variant: Variant) -> Guide:
        assert isinstance(variant, Klondike)
        five = variant.bases[parse_card("4D")][0]
        ten = variant.bases[parse_card("9H")][0]
        queen = variant.riders[parse_card("KS")][-1]
        columns = ["<4D> AH", f"<JD> {five}", "<5S> 7H 6S", "<JS> 8C", f"<9D> KS {queen}"]
        columns += [f"<2C> {ten}", "<6C> 3H"]
        stock = " ".join([*_PASSED_OVER[: variant.turn - 1], "9H 2S 8D KC"])
        first = goal(variant, "AH-F")
        if variant.classic is Classic.VEGAS:
            first = first._replace(text=_FOR_MONEY)
        return Guide(
            sketch(variant, *columns, stock=stock),
            (
                first,
                Rule(
                    trc("heading of a rule", "Build"),
                    joined(
                        " ",
                        [
                            fit_sentence(variant),
                            tr("A face-down card turns up when it is uncovered."),
                        ],
                    ),
                    "4D-2",
                ),
                Rule(
                    tr("Runs and gaps"),
                    joined(
                        " ", [tr("A run moves together, whole or in part."), gap_sentence(variant)]
                    ),
                    "KS-1",
                    carried=True,
                ),
                Rule(
                    tr("The stock"),
                    joined(" ", [_packet_sentence(variant), passes_sentence(variant)]),
                    "deal",
                ),
                Rule(
                    tr("The waste"), tr("The waste's top card can go on a column, or home."), "9H-6"
                ),
            ),
            _tips(variant),
        )

    def difference(self, variant: Variant, met: Sequence[Variant]) -> Difference | None:
        known = {sentence for other in met for sentence in _stock_sentences(other)}
        new = [sentence for sentence in _stock_sentences(variant) if sentence not in known]
        if not new:
            return super().difference(variant, met)
        rule = Rule(tr("The stock"), joined(" ", new), "deal")
        return Difference(guide_to(variant).position, rule)


def _packet_sentence(variant: Klondike) -> str:
    return trn(
        "Turn a card at a time onto the waste.",
        "Turn {count} cards at a time onto the waste. Only the top one can be played.",
        variant.turn,
    )


def _stock_sentences(variant: Variant) -> list[str]:
    assert isinstance(variant, Klondike)
    money = [_FOR_MONEY] if variant.classic is Classic.VEGAS else []
    return [*money, _packet_sentence(variant), passes_sentence(variant)]


def _tips(variant: Klondike) -> tuple[str, ...]:
    tips = [tr("Turn up face-down cards early, starting with the columns that hide the most.")]
    if variant.classic is Classic.VEGAS:
        tips.append(
            trn(
                "Most deals end short of a win. {count} card home makes a profit.",
                "Most deals end short of a win. {count} cards home make a profit.",
                BREAK_EVEN,
            )
        )
    elif variant.kings_only:
        tips.append(tr("Empty a column only when a king is ready to fill it."))
    if variant.most_redeals == 0:
        tips.append(tr("A card that you turn past is buried until those on top of it are played."))
    elif variant.turn > 1:
        tips.append(tr("Playing one card from the waste changes which come up in the next pass."))
    else:
        tips.append(tr("Do not rush middle cards home: two of the other colour may need each one."))
    return tuple(tips)


FAMILY = _Klondike()
