"""On PYTHONPATH, this makes a program accept connections as it would on Windows (CPython #93821).

Each listener's first caller hangs up too soon, and asyncio's own server then closes the listener.
"""

import errno
import socket
from asyncio.selector_events import BaseSelectorEventLoop

_accept, _serve = socket.socket.accept, BaseSelectorEventLoop._accept_connection
_called = set()


def accept(listener):
    connection, address = _accept(listener)
    if listener in _called:
        return connection, address
    _called.add(listener)
    connection.close()
    raise OSError(errno.EINVAL, "The specified network name is no longer available")


def serve(loop, protocol, listener, *rest):
    try:
        _serve(loop, protocol, listener, *rest)
    except OSError:
        loop._stop_serving(listener)


socket.socket.accept, BaseSelectorEventLoop._accept_connection = accept, serve
