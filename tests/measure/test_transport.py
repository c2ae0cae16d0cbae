import threading
from multiprocessing import Pipe

import numpy as np

from workbench.measure.transport import PIECE, receive, send


def test_large_and_small_tensors_arrive_whole():
    message = [np.arange(PIECE + 3, dtype=np.int32), np.arange(6).reshape(2, 3).T, np.arange(PIECE)[::2], "text"]
    ours, theirs = Pipe()
    threading.Thread(target=send, args=(ours, message)).start()
    assert all(map(np.array_equal, receive(theirs), message))
