import numpy as np
import pytest

from schafkopf.search import rollouts
from schafkopf.search.kernels.policy import NETWORKS
from tools.manifest import read_manifest
from tools.policy import build, trainer
from tools.policy.optimiser import climb


def test_the_optimiser_climbs_to_the_top():
    top = np.array([[1, -2], [0.5, 0]], np.float32)
    reached = climb(np.zeros_like(top), lambda at, _: top - at, steps=300, rate=0.05, decay=0)
    assert reached.dtype == np.float32
    assert reached == pytest.approx(top, abs=0.01)


@pytest.mark.parametrize("network", range(NETWORKS))
def test_the_playthroughs_notice_a_change_to_any_network(network, monkeypatch):
    weights = rollouts.networks().copy()
    weights["card"][network] *= -1
    monkeypatch.setattr(rollouts, "networks", lambda: weights)
    (fault,) = build.faults(read_manifest())
    assert "differently" in fault


def test_stale_weights_are_replaced_only_on_request(monkeypatch):
    monkeypatch.setattr(trainer, "train", pytest.fail)
    with pytest.raises(SystemExit, match="--all"):
        build.rebuild(read_manifest(), everything=False)
