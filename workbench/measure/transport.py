"""Messages between the pool and its workers. Large tensors travel in pieces, so that neither side copies them whole."""

import pickle
from multiprocessing.connection import Connection
from typing import Any

PIECE = 2**20


def send(connection: Connection, message: object) -> None:
    large: list[memoryview] = []

    def is_inline(buffer: pickle.PickleBuffer) -> bool:
        if (view := buffer.raw()).nbytes > PIECE:
            large.append(view)
        return view.nbytes <= PIECE

    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL, buffer_callback=is_inline)
    connection.send_bytes(pickle.dumps(([view.nbytes for view in large], data)))
    for view in large:
        for start in range(0, view.nbytes, PIECE):
            connection.send_bytes(view[start : start + PIECE])


def receive(connection: Connection) -> Any:
    sizes, data = pickle.loads(connection.recv_bytes())
    buffers = [bytearray(size) for size in sizes]
    for buffer in buffers:
        for start in range(0, len(buffer), PIECE):
            connection.recv_bytes_into(buffer, start)
    return pickle.loads(data, buffers=buffers)
