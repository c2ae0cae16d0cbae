"""What a file that is no ONNX model seems to be."""

import re

HEAD = 4096  # bytes that are looked at

_EXPORT = "Export the model to ONNX first."
_UNPACK = "Unpack it first."

#: By a pattern for the file's first bytes. The first match wins.
_KINDS = {
    rb"version https://git-lfs": "a Git LFS pointer. `git lfs pull` fetches the model itself.",
    rb"/annex/objects/": "a git-annex pointer. `git annex get` fetches the model itself.",
    rb"PK\x03\x04.*(data\.pkl|\.data/|\.format_version)": f"a PyTorch checkpoint. {_EXPORT}",
    rb"PK(\x03\x04|\x05\x06)": f"a zip archive. {_UNPACK}",
    rb"\x80[\x02-\x05]": f"a Python pickle, such as an older PyTorch checkpoint. {_EXPORT}",
    rb"....ORTM": "an .ort file, in onnxruntime's own format. Use the .onnx file that it was converted from.",
    rb"....TFL3": f"a TensorFlow Lite model. {_EXPORT}",
    rb"GGUF": f"a GGUF file. {_EXPORT}",
    rb"\x89HDF": f"an HDF5 file, such as a Keras model. {_EXPORT}",
    rb"....\x00{4}\{\s*\"": f"a safetensors file, which holds weights but no graph. {_EXPORT}",
    rb"(\x08[\x80-\xff]*[\x00-\x7f])*\x10[\x01-\x1f]": "one tensor, such as a test's input_0.pb.",
    rb"\x93NUMPY": "a NumPy array.",
    rb"\x1f\x8b|BZh[1-9]|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf": f"a compressed file. {_UNPACK}",
    rb".{257}ustar": f"a tar archive. {_UNPACK}",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|body|\?xml)": "a web page. Download the raw file instead.",
    rb"\s*<?\s*ir_version\s*:": "a model in a text format. ONNX text is read from a file named *.onnxtxt.",
    rb"\s*[{\[]\s*[\"{]": "JSON.",
    rb"\x00+\Z": "all zeros, as an unfinished download may be. Download it again.",
    rb"[\t\n\r\x20-\x7e]+\Z": "plain text.",
}


def lookalike(head: bytes) -> str | None:
    """The end of a sentence that starts with "It seems to be"."""
    return next((kind for pattern, kind in _KINDS.items() if re.match(pattern, head, re.DOTALL)), None)
