import os
import signal

import pytest

from fof_training.crew import WorkerLost
from fof_training.workers import Workers, all_cores
from tests.training import jobs


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def test_every_core_is_used_by_default():
    with Workers() as workers:
        assert workers.count == all_cores()


def test_one_worker_is_this_process():
    with Workers(1) as workers:
        assert list(workers.map(jobs.process_id, [0])) == [os.getpid()]


def test_results_come_in_the_order_of_the_jobs(workers):
    assert list(workers.map(jobs.sleep, [0.2, 0, 0.01])) == [0.2, 0, 0.01]


def test_the_processes_last_from_map_to_map_and_end_with_the_context():
    with Workers(2) as workers:
        first, second = (set(workers.map(jobs.process_id, range(6))) for _ in range(2))
    assert first == second
    assert len(first) == 2
    for process in first:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


def test_a_worker_lost_at_work_changes_nothing(workers, tmp_path):
    work = [(number, tmp_path / "grave") for number in range(6)]
    assert list(workers.map(jobs.square_but_die_once, work)) == [0, 1, 4, 9, 16, 25]
    assert (tmp_path / "grave").exists()


def test_a_worker_lost_between_maps_changes_nothing(workers):
    os.kill(max(workers.map(jobs.process_id, range(2))), signal.SIGKILL)
    assert list(workers.map(jobs.square, range(4))) == [0, 1, 4, 9]


def test_a_job_that_kills_every_worker_is_named(workers):
    with pytest.raises(WorkerLost, match="'poison'"):
        list(workers.map(jobs.die, ["poison"]))


def test_a_jobs_error_is_raised_in_its_turn_and_leaves_nothing_running(workers):
    results = workers.map(jobs.sleep, [0, "long", 600])
    assert next(results) == 0
    with pytest.raises(TypeError, match="in sleep"):
        next(results)
    assert list(workers.map(jobs.square, range(3))) == [0, 1, 4]
