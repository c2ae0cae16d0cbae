from functools import partial

import numpy as np

from workbench.localize.together import together
from workbench.measure.backend_session import BackendSession


def test_searches_share_batches_however_they_ask(project, graph, monkeypatch):
    batches, ask = [], BackendSession.histories
    monkeypatch.setattr(BackendSession, "histories", lambda self, cases: batches.append(len(cases)) or ask(self, cases))

    def search(number, session):
        [y] = session.answer(graph("y = Neg(x)", x=np.float32([number])).case())
        [[[z]]] = session.histories([graph("y = Abs(x)", x=y).case()])
        return z.item()

    with BackendSession(project, project.backend("reference")) as session:
        assert list(together(session, (partial(search, number) for number in (1, 2, 2, 3)))) == [1, 2, 2, 3]
    assert batches == [3, 3]
