"""Python's side of benches/interfaces, whose `Worker` gives the protocol.

A timed run reads one field of each result, or with `--dicts` turns each into a dict.
"""

import json
import sys
import time
from collections.abc import Iterator
from operator import attrgetter, methodcaller
from typing import Any

import soundoku


def results(request: dict[str, Any]) -> Iterator[soundoku.Result]:
    for call in request["calls"]:
        yield from soundoku.each(request["job"], call["input"], **call["options"])


def seconds(request: dict[str, Any]) -> float:
    read = methodcaller("to_dict") if "--dicts" in sys.argv else attrgetter(request["field"])
    start = time.perf_counter()
    for _ in range(request["repeats"]):
        for result in results(request):
            read(result)
    return time.perf_counter() - start


for line in sys.stdin:
    request = json.loads(line)
    reply = seconds(request) if request["repeats"] else [result.to_dict() for result in results(request)]
    print(json.dumps(reply), flush=True)
