import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from workbench.cases.user_model.inputs import Wishes, feed
from workbench.errors import WorkbenchError

TEXT = """
<ir_version: 9, opset_import: ["": 18, "my": 1]>
g (int64[batch, seq] ids, int64[batch, seq] attention_mask, int64[batch] ids_lengths, float[?, 4] x, int64[2] to)
    => (float[] y, float[] z) <float[5] table = {1, 2, 3, 4, 5}> {
    flat = Flatten(ids)
    y = my.Lookup(table, flat)
    root = Sqrt(x)
    z = Reshape(root, to)
}
<domain: "my", opset_import: ["": 18]>
Lookup (t, i) => (o) { o = Gather(t, i) }
"""


@pytest.fixture
def fed(project):
    return lambda dims={}, seed=0, **files: feed(onnx.parser.parse_model(TEXT), project, Wishes(files, dims, seed))


def test_seeded_inputs_suit_their_use(fed):
    found = fed({"seq": 200, "x.0": 3})
    values = found.values
    assert found.dims == {"seq": 200, "x.0": 3, "batch": 1}
    assert set(values["ids"].flat) == {0, 1, 2, 3, 4}
    assert values["attention_mask"].tolist() == [[1] * 200]
    assert values["ids_lengths"].tolist() == [200]
    assert values["x"].min() > 0
    assert values["x"].reshape(values["to"]).shape == (3, 4)


def test_the_seed_decides_the_values(fed):
    assert np.array_equal(fed().values["x"], fed().values["x"])
    assert not np.array_equal(fed().values["x"], fed(seed=1).values["x"])


def test_a_file_settles_the_dimensions_of_the_other_inputs(fed, tmp_path):
    (tmp_path / "ids.pb").write_bytes(numpy_helper.from_array(np.zeros((2, 7), np.int64)).SerializeToString())
    assert fed(ids=tmp_path / "ids.pb").values["attention_mask"].shape == (2, 7)


@pytest.mark.parametrize(
    ("value", "dims", "message"),
    [
        (np.zeros((1, 3), np.int32), {}, "holds int32"),
        (np.zeros(3, np.int64), {}, r"has the shape \[3\]"),
        (np.zeros((1, 3), np.int64), {"seq": 4}, "seq=4"),
        (np.array([[{}]]), {}, "holds no valid value"),  # only a pickle can hold this
        (np.zeros((1, 3), np.int64), {"sek": 4}, 'no open dimension "sek"'),
        (np.zeros((1, 3), np.int64), {"x.0": 10**12}, "values to seed"),
    ],
)
def test_bad_inputs_are_refused(fed, tmp_path, value, dims, message):
    np.save(tmp_path / "ids.npy", value)
    with pytest.raises(WorkbenchError, match=message):
        fed(dims, ids=tmp_path / "ids.npy")


def test_a_size_of_minus_one_is_open_and_bounds_no_index(project):
    model = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 18, "my": 1]>
        g (int64[3] ids) => (float[] y) <float[-1, 4] table> { table = my.Table() y = Gather(table, ids) }""")
    assert feed(model, project, Wishes()).values["ids"].tolist() == [0, 0, 0]
