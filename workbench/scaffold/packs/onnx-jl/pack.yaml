# An op in FluxML/ONNX.jl: its kernel, its `load_node!` and `save_node!`, and its tests.
format: 1
detect: [src/ONNX.jl]
guest: true
backend: onnx-jl
settings: |
  path: .  # this checkout
  waive:
    - cases: ["*/bfloat16/*", "*/complex*/const", "*/float[468]e*/*", "*/*int[24]/*"]
      reason: ONNX.jl cannot read tensors of this dtype.
variables:
  function: onnx_{{ op.snake }}
  loader: 'OpConfig\{\s*:ONNX,\s*:{{ op.type }}\s*\}'
  loaded: {in: src/load.jl, find: "{{ loader }}"}
  calls: {in: src/load.jl, find: '\b{{ function }}\b'}
  stub: {in: src/ops.jl, find: 'error\("{{ op.name | pattern }} is not implemented"\)'}
  is_written: {value: loaded and not stub}

  # What ONNX.jl's loader does not tell an op. The first op that needs one of these adds it for all.
  needs_opset: {value: 'not loaded and (op.versions[1:] or op.versions[0] > 14 or op.domain)'}
  needs_node: {value: 'not loaded and op.output_counts[1] != 1'}
  skips_inputs: {value: 'not loaded and op.inputs | selectattr("arity", "eq", "optional") | list'}
  # A model is saved as opset 14 or later, which is right from the last change of the op's form before that.
  oldest_saved: {value: '0 if op.domain else python.functions | map(attribute="since") | select("le", 14) | max | default(0)'}

  test_file: test/operators/{{ op.snake }}.jl
  known_tests: {in: "{{ test_file }}", find: '(?s).*'}
  types:
    value: >-
      {"float16": "Float16", "float32": "Float32", "float64": "Float64", "bool": "Bool", "string": "String",
      "int8": "Int8", "int16": "Int16", "int32": "Int32", "int64": "Int64",
      "uint8": "UInt8", "uint16": "UInt16", "uint32": "UInt32", "uint64": "UInt64"}
  writable:
    value: >-
      graphs | selectattr("has_only_tensors") | rejectattr("has_subgraph") | rejectattr("is_disputed")
      | selectattr("size", "le", 2000) | selectattr("dtypes", "within", types)
  tested: {value: 'writable if failing else [] if known_tests else writable | varied(3)'}
implemented: is_written
edits:
  - fail: ONNX.jl tells ops apart by their names alone, and already has a {{ op.type }}.
    when: loaded and not calls and not op.is_standard
  - stop: ONNX.jl has {{ op.name }} already.
    when: is_written and op.is_standard and not failing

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

  # The model's opsets are kept with the tape, and a saved model states them.
  - insert: src/load.jl
    when: needs_opset
    after: '^    exec::Bool$'
    text: "    opsets::Dict{String, Int}"
  - insert: src/load.jl
    when: needs_opset
    before: '^ONNXCtx\(backends;'
    text: ONNXCtx(name2var, backends, exec) = ONNXCtx(name2var, backends, exec, Dict("" => 14))
  - insert: src/load.jl
    when: needs_opset
    after: '^    tape = Tape\(ONNXCtx\('
    text: '    foreach(o -> tape.c.opsets[o.domain == "ai.onnx" ? "" : o.domain] = o.version, onnx_model.opset_import)'
  - replace: src/save.jl
    when: needs_opset
    find: '^    m = modelproto\(g\);?'
    text: |2-
          # nodes are written as opset 14 and later define them
          opsets = merge(max, Dict("" => 14), tape.c.opsets)
          m = modelproto(g; opset_import=[OperatorSetIdProto(; domain, version) for (domain, version) in opsets])

  # An op with several outputs is given its node, and the tape's result is the graph's output, wherever that stands.
  - replace: src/load.jl
    when: needs_node
    find: 'out = load_node!\(tape, conf, args, attrs\)'
    text: out = load_node!(tape, conf, args, attrs, nd)
  - insert: src/load.jl
    when: needs_node
    after: '^const AttrDict = '
    text: |

      # An op that needs to know its outputs has a method that also takes the node
      load_node!(tape::Tape, conf::OpConfig, args::VarVec, attrs::AttrDict, ::NodeProto) = load_node!(tape, conf, args, attrs)
  - replace: src/load.jl
    when: needs_node
    find: 'tape\.result = Umlaut\.bound\(tape, V\(length\(tape\)\)\)'
    text: tape.result = tape.c.name2var[only(g.output).name]

  # An input with an empty name is left out, and reaches the op as `nothing`.
  - replace: src/load.jl
    when: skips_inputs
    find: 'args = \[tape\.c\.name2var\[name\] for name in nd\.input\]'
    text: "args = Variable[isempty(name) ? push!(tape, Constant(nothing)) : tape.c.name2var[name] for name in nd.input]"
  - insert: src/save.jl
    when: skips_inputs
    after: '^        elseif op isa Umlaut\.Constant$'
    text: "            isnothing(op.val) && continue  # an input that is left out"
  - replace: src/save.jl
    when: skips_inputs
    find: '^onnx_name\(v::Variable\) = "x\$\(v\.id\)"'
    text: 'onnx_name(v::Variable) = v._op isa Umlaut.Constant && isnothing(v._op.val) ? "" : "x$(v.id)"'

  - create: test/operators/test_node.jl
    when: tested
    template: test_node.jl.jinja
  - create: "{{ test_file }}"
    when: tested
    text: |
      # Sizes are ONNX's shapes, reversed.
      @isdefined(test_node) || include("test_node.jl")

      @testset "{{ op.name }}" begin
      end
  - insert: "{{ test_file }}"
    each: tested
    before: '^end\s*\Z'
    unless: '@testset "{{ item.name | pattern }}"'
    template: test.jl.jinja
  - insert: test/runtests.jl
    when: tested
    text: include("operators/{{ op.snake }}.jl")

  - note: No test was written, because no graph of {{ op.name }} holds only tensors that ONNX.jl can load.
    when: graphs and not writable and not failing
  - note: "{{ item.case_id }} gets no test in Julia, which cannot spell its values."
    each: failing | reject("in", writable)
  - note: Fill in {{ function }}, at {{ where("src/ops.jl", "^function " ~ function ~ "\\(") | join }}.
    when: not is_written
  - note: The code starts at {{ where("src/load.jl", loader) | join }}.
    when: failing
next: "{{ 'julia --project ' ~ test_file if exists(test_file) else 'workbench test ' ~ op.name }}"
