"""The kinds of backend, each with what must be known of its adapter before its runtime is imported."""

from dataclasses import dataclass

THREADS = "threads"


@dataclass(frozen=True)
class Switch:
    """One of a runtime's own settings, which must not change its answers."""

    name: str
    values: tuple[str, ...]  # besides the usual one, the nearest to it first
    is_general: bool = True  # it bears on every model, so `fuzz` varies it. Any other is only tried on a finding.


_THREADS = Switch(THREADS, ("4",))


@dataclass(frozen=True)
class Adapter:
    source: str  # `module.Class`, within workbench.backends
    is_builtin: bool = True  # its name alone makes a backend; the others take a target, as in `module: my.backend`
    aliases: tuple[str, ...] = ()
    keys: tuple[str, ...] = ("python",)  # what it takes in ops.yaml, beyond what all kinds do
    requires: tuple[str, str] | None = None  # the module that an environment may lack, and the package that holds it
    is_transformer: bool = False  # it turns a model into another model
    function: str = ""  # of a built-in transformer, as `module:function`
    compiles: bool = False  # it is built before its first answer, which can take minutes
    survives_fork: bool = False  # its runtime can be imported once, for all the workers that are forked afterwards
    overruns_buffers: bool = False  # so it runs under glibc's checking allocator
    starts_programs: bool = False  # which may outlive its worker
    shows_output: bool = False  # what it prints is a contributor's own, and is not hidden like a runtime's noise
    switches: tuple[Switch, ...] = ()  # those that it takes from a task


def _transformer(package: str, function: str, alias: str) -> Adapter:
    source = "transform_function.TransformFunction"
    return Adapter(source, aliases=(alias,), requires=(package, package), is_transformer=True, function=function)


ADAPTERS = {
    "onnxruntime": Adapter(
        "ort.OnnxRuntime",
        keys=("python", "providers", "plugin", "libraries"),
        requires=("onnxruntime", "onnxruntime"),
        survives_fork=True,
        switches=(
            _THREADS,
            Switch("optimization", ("extended", "basic", "none")),
            Switch("session.qdq_matmulnbits_accuracy_level", ("1",), is_general=False),
            Switch("session.disable_double_qdq_remover", ("1",), is_general=False),
            Switch("session.disable_prepacking", ("1",), is_general=False),
        ),
    ),
    "onnx-reference": Adapter("onnx_reference.OnnxReference"),
    "tract": Adapter("tract_runtime.Tract", requires=("tract", "tract"), overruns_buffers=True),
    "opencv": Adapter(
        "opencv_runtime.OpenCV", requires=("cv2", "opencv-python-headless"), overruns_buffers=True, switches=(_THREADS,)
    ),
    "openvino": Adapter("openvino_runtime.OpenVINO", requires=("openvino", "openvino"), switches=(_THREADS,)),
    "tinygrad": Adapter("tinygrad_runtime.Tinygrad", requires=("tinygrad", "tinygrad")),
    "burn": Adapter("burn.backend.Burn", keys=("path", "release", "build_timeout"), compiles=True),
    "onnx-jl": Adapter("onnx_jl.OnnxJl", keys=("path",), compiles=True),
    "onnxscript": _transformer("onnxscript", "onnxscript.optimizer:optimize", "onnxscript-optimizer"),
    "onnxslim": _transformer("onnxslim", "onnxslim:slim", "onnx-slim"),
    "onnxsim": _transformer("onnxsim", "onnxsim:simplify", "onnx-simplifier"),
    "version-converter": Adapter(
        "transform_function.VersionConverter",
        aliases=("onnx-version-converter", "version_converter"),
        keys=("python", "opset"),
        is_transformer=True,
        function="onnx.version_converter:convert_version",
    ),
    "reference": Adapter("kernels.Reference", keys=(), shows_output=True),
    "local": Adapter("kernels.Local", keys=(), shows_output=True),
    "module": Adapter("module.ModuleBackend", is_builtin=False, starts_programs=True),
    "transform": Adapter("transform_function.TransformFunction", is_builtin=False, is_transformer=True),
    "run": Adapter("run.RunBackend", is_builtin=False, keys=(), starts_programs=True),
    "serve": Adapter("serve.ServeBackend", is_builtin=False, keys=(), starts_programs=True),
    "table": Adapter("", is_builtin=False, keys=("column",)),
}
