# An op in FluxML/ONNX.jl: its kernel, its `load_node!` and `save_node!`, and its tests.
format: 1
detect: [src/ONNX.jl, src/load.jl, src/save.jl]
guest: true
variables:
  function: onnx_{{ op.snake }}
  loaded: {in: src/load.jl, find: 'OpConfig\{\s*:ONNX,\s*:{{ op.type }}\s*\}'}
  calls: {in: src/load.jl, find: '\b{{ function }}\b'}
  has_testset: {in: test/saveload.jl, find: '@testset "{{ op.name | pattern }}"|\b{{ function }}\b'}
  stub: {in: src/ops.jl, find: 'error\("{{ op.name | pattern }} is not implemented"\)'}
  tested:
    value: >-
      [] if has_testset else graphs | selectattr("is_plain") | selectattr("size", "le", 2000)
      | selectattr("dtypes", "within", ["float32", "float64", "int64", "int32", "bool", "int8", "uint8"])
implemented: loaded and not stub
edits:
  - fail: ONNX.jl tells ops apart by their names alone, and already has a {{ op.type }}.
    when: loaded and not calls and not op.is_standard
  - stop: ONNX.jl has {{ op.name }} already.
    when: loaded and op.is_standard and (has_testset or not stub)
  - insert: src/ops.jl
    when: not loaded
    unless: '^(function )?{{ function }}\('
    template: kernel.jl.jinja
  - insert: src/load.jl
    when: not loaded
    before: '^function load_node!\(tape::Tape, nd::NodeProto'
    template: load.jl.jinja
  - insert: src/save.jl
    when: not loaded
    before: '^function save_node!\(.*typeof\(tuple\)'
    unless: '\b{{ function }}\b'
    template: save.jl.jinja
  - insert: test/saveload.jl
    when: tested
    template: test.jl.jinja
  - create: test/graphs/{{ op.name }}/{{ item.name }}/model.onnx
    each: tested
    copy: item.files["model.onnx"]
  - create: test/graphs/{{ op.name }}/{{ item.name }}/make_model.py
    each: tested
    text: "{{ item.script }}"
  - note: No test was written, because no graph of {{ op.name }} holds only tensors that ONNX.jl can load.
    when: graphs and not tested and not has_testset
next: julia --project -e "using Pkg; Pkg.test()"
