import asyncio
import gc
import threading
import weakref

import pytest

from quiz.ui.app import CHANGE_OF_SCREEN
from tests.support import running


@pytest.fixture
def no_automatic_collection():
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    yield
    gc.set_threshold(*thresholds)


async def test_a_screen_closed_while_the_engine_works_is_freed(learner, no_automatic_collection):
    async with running(learner, "home") as app:
        await app.app.settled.wait()
        begun, finish = threading.Event(), threading.Event()
        learner.supply.submit(lambda: (begun.set(), finish.wait(60)))
        await asyncio.to_thread(begun.wait)
        await app.press("o")
        closed = weakref.ref(app.screen)
        await app.press("escape")
        await asyncio.sleep(3 * CHANGE_OF_SCREEN)
        finish.set()
        async with asyncio.timeout(10):
            while closed():
                await asyncio.sleep(CHANGE_OF_SCREEN)
        assert "q 終了" in app.text
