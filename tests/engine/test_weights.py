import numpy as np
import pytest

from hearts import HeartsError, engine
from hearts.engine import Level, shapes, weights
from tests.support.cards import random_views


@pytest.fixture(scope="module")
def stored():
    with np.load(weights.SHIPPED) as file:
        return dict(file)


def test_the_shipped_weights_are_small_and_survive_saving(tmp_path):
    weights.save(engine.load_weights(), tmp_path / "again.npz")
    again = engine.load_weights(tmp_path / "again.npz")
    assert again.fingerprint == engine.load_weights().fingerprint != weights.Weights().fingerprint
    assert weights.SHIPPED.stat().st_size <= 5_500_000


def test_a_file_states_its_own_widths(tmp_path):
    wide = shapes.USUAL | {"critic": (512, 320, 8), "mimic_card": (64, 5)}
    weights.save(weights.Weights(wide), tmp_path / "wide.npz")
    loaded = engine.load_weights(tmp_path / "wide.npz")
    view = random_views(0)[9]
    assert loaded.widths == wide
    assert set(engine.choose(view, Level.EXPERT, 0, 0.05, weights=loaded)) <= view.legal


def test_a_file_of_the_first_version_opens(tmp_path):
    # Its tables were end to end, as were its dense layers, and it had no mimic.
    sizes = [4433 * 256, 5440 * 128, 6135 * 256, 3941 * 128]
    tables = np.zeros((2, sum(sizes)), np.uint8)
    tables[0, np.cumsum(sizes) - 1] = 2, 4, 6, 8
    np.savez(tmp_path / "old.npz", tables=tables, dense=np.ones(1000, "<i2"))
    old = engine.load_weights(tmp_path / "old.npz")
    assert old.arrays("card").table[5439, -1] == 4
    assert old.arrays("belief").table[3940, -1] == 8
    assert np.count_nonzero(old.tables) == 4
    assert old.arrays("position").layers[0].steps[0, 0] == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "version 3"),
        ({"card.2": np.zeros((65, 2), "<i2")}, "1 outputs, not 2"),
        ({"critic.1": np.zeros((257, 100), "<i2")}, "widths"),
        ({"critic.1": np.zeros((200, 128), "<i2")}, r"critic.1 has the shape \(200, 128\)"),
        ({"card.2": np.full((65, 1), np.nan)}, "card.2 holds float64"),
        ({"belief.table": np.zeros((2, 9000, 128), np.uint8)}, "inputs"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, stored, change, cause):
    np.savez(tmp_path / "bad.npz", **stored | change)
    with pytest.raises(HeartsError, match=cause):
        engine.load_weights(tmp_path / "bad.npz")


@pytest.mark.parametrize(
    ("arrays", "cause"), [({"photo": 0}, "something else"), ({"version": 2}, "lacks the array")]
)
def test_an_archive_without_the_networks_is_refused(tmp_path, arrays, cause):
    np.savez(tmp_path / "other.npz", **arrays)
    with pytest.raises(HeartsError, match=cause):
        engine.load_weights(tmp_path / "other.npz")


@pytest.mark.parametrize("kept", [0, 100, 1_000_000])
def test_a_damaged_file_is_refused(tmp_path, kept):
    (tmp_path / "cut.npz").write_bytes(weights.SHIPPED.read_bytes()[:kept])
    with pytest.raises(HeartsError, match="damaged"):
        engine.load_weights(tmp_path / "cut.npz")
