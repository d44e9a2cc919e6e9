"""A workbench on a free port of the loopback address, for the length of a block."""

import threading
from contextlib import contextmanager

from coref_logic.workbench.server import Server


@contextmanager
def running(bench, queue=8, **options):
    server = Server(bench, "127.0.0.1", 0, queue=queue, **options)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
