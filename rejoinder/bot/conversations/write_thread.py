"""One thread for the event loop's writes.

SQLite takes one writer at a time. In the loop's shared pool, writers would poll for the lock in no fair
order, and during a long import they would use up the threads that reads need.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")


async def to_write_thread(write: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_writer, write, *arguments)
