from concurrent.futures import ThreadPoolExecutor
from time import sleep

from advisor_tools.threads import once


def test_a_crowd_loads_once():
    @once
    def load():
        sleep(0.05)
        return object()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: load(), range(8)))) == 1
