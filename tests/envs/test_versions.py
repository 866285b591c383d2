import pytest

from fof.envs import GameEnv, aec_env
from tests.envs.fingerprints import SCENARIOS, fingerprint, recorded, version_to_raise


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_behaviour_changes_only_with_a_version(scenario):
    old, new = recorded()[scenario], fingerprint(scenario)
    assert version_to_raise(old, new) is None, "raise that version, then: python -m tests.envs.fingerprints"
    assert new == old, "record the new version: python -m tests.envs.fingerprints"


@pytest.mark.parametrize(
    ("change", "version"),
    [
        ({"play": "b", "arrays": "b"}, "rules"),
        ({"play": "b", "encoding": 2}, "rules"),
        ({"arrays": "b"}, "encoding"),
        ({"arrays": "b", "encoding": 2}, None),
        ({"play": "b", "arrays": "b", "rules": 2}, None),
    ],
)
def test_a_change_is_laid_to_the_right_version(change, version):
    old = {"rules": 1, "encoding": 1, "play": "a", "arrays": "a"}
    assert version_to_raise(old, old | change) == version


def test_both_forms_give_the_versions_that_they_depend_on():
    plain, shaped = (GameEnv("nato/baltap-1983", reward=reward).versions for reward in ("sparse", "shaped"))
    assert set(plain) == {"fof", "scenario_hash", "rules", "encoding"}
    assert set(shaped) == {*plain, "features"}
    assert aec_env("nato/baltap-1983", observation="features").versions == shaped
