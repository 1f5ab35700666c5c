"""Correcting the odds that play-outs give."""

import pytest

from hearts.engine import calibration


@pytest.mark.parametrize("curve", [calibration.TRICK, calibration.OWN_MOON, calibration.OTHER_MOON])
def test_a_correction_keeps_the_order_and_the_certainties(curve):
    chances = [curve(count / 80) for count in range(81)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[-1]) == (0, 1)


def test_somebody_still_takes_the_trick_and_the_others_keep_their_proportions():
    takers = calibration.trick((0.1, 0.6, 0.3, 0.0), 0, queen_now=0.05)
    assert takers[0] > 0.15
    assert sum(takers) == pytest.approx(1)
    assert takers[1:] == pytest.approx((2 * takers[2], takers[2], 0))


def test_the_queen_is_never_likelier_than_the_trick_that_brings_her():
    assert calibration.trick((0.95, 0.05, 0, 0), 0, queen_now=0.95)[0] == 0.95


def test_anothers_moon_rises_but_never_past_the_chance_that_another_takes_the_queen():
    assert calibration.moon((0, 0.5, 0, 0), 0, queen=0.1)[1] > 0.55
    assert calibration.moon((0, 0.5, 0, 0), 0, queen=0.5) == (0, 0.5, 0, 0)
