from itertools import count

from game.race.dealer import STOCK, Dealer
from game.rules.variants import ALASKA, YUKON
from game.solver.grading import Grade
from game.solver.offers import Offer, starter_offers
from game.solver.worker import InlineRunner


def test_fresh_deals_come_first_and_then_bundled_ones_without_repeats(monkeypatch):
    numbers, searched = count(1), []

    def find_offer(variant, grade, rng, cancelled):
        searched.append(variant)
        return Offer(next(numbers), Grade.EASY)

    monkeypatch.setattr("game.race.dealer.find_offer", find_offer)
    dealer = Dealer(InlineRunner())
    dealer.expect(ALASKA)
    for _ in range(3 * STOCK):
        dealer.restock()
    assert searched == [ALASKA] * STOCK
    assert [dealer.take(ALASKA) for _ in range(STOCK)] == list(range(1, STOCK + 1))
    for variant in (ALASKA, YUKON):
        bundled = sorted(offer.deal for offer in starter_offers(variant))
        assert sorted(dealer.take(variant) for _ in bundled) == bundled
