# An op in tracel-ai/burn-onnx: its node in onnx-ir, its code generation, and its tests.
format: 1
detect: [crates/onnx-ir/src/ir/node.rs, crates/burn-onnx/src/burn/node_codegen.rs]
variables:
  ir: crates/onnx-ir/src
  codegen: crates/burn-onnx/src/burn
  tests: crates/onnx-tests
  module: '{{ op.snake | identifier("rust") }}'
  # burn-onnx matches an op's name in any letter case, and has spellings of its own, such as Lrn.
  listed: {in: "{{ ir }}/ir/node.rs", find: '(?i)^\s*({{ op.type }})\s*=>'}
  variant: '{{ listed or (op.type[0] | upper ~ op.type[1:]) }}'
  home: {in: "{{ ir }}/ir/node.rs", find: '^\s*{{ variant }}\s*=>\s*(\w+)::'}
  dispatched: {in: "{{ codegen }}/node_codegen.rs", find: '^\s*{{ variant }}(?:[123]d)?,'}
  stub: {in: "{{ codegen }}/node/{{ module }}.rs", find: 'todo!\("{{ op.type }}"\)'}
  example: {in: "{{ ir }}/phases/type_inference.rs", find: 'contains\("{{ variant }}"\)'}
  has_tests: {value: exists(tests ~ "/tests/" ~ module ~ "/mod.rs")}
  tested:
    value: >-
      [] if has_tests else graphs | selectattr("is_plain") | selectattr("size", "le", 2000) | rejectattr("has_empty")
      | selectattr("dtypes", "within", ["float32", "int64", "int32", "bool", "int8", "uint8"])
implemented: dispatched and not stub
edits:
  - fail: burn-onnx tells ops apart by their names alone, and already has a {{ variant }}.
    when: not op.is_standard and home and home != module
  - stop: burn-onnx has {{ op.name }} already.
    when: dispatched and op.is_standard and (has_tests or not stub)

  - create: "{{ ir }}/node/{{ module }}.rs"
    template: node.rs.jinja
  - insert: "{{ ir }}/node/mod.rs"
    among: '^pub mod (r#)?\w+;'
    text: pub mod {{ module }};
  - replace: "{{ ir }}/ir/node.rs"
    when: home == "unsupported"
    find: '\b{{ variant }}\s*=>\s*unsupported::\w+'
    text: "{{ variant }} => {{ module }}::{{ variant }}Node"
  - insert: "{{ ir }}/ir/node.rs"
    when: not listed
    after: '^define_node_enum! \{'
    text: "    {{ variant }} => {{ module }}::{{ variant }}Node,"
  - delete: "{{ ir }}/node/unsupported.rs"
    find: '^ *{{ variant }}Node,\n|^ *NodeType::{{ variant }} =>[^}]*\}\),\n'
  - delete: "{{ ir }}/registry.rs"
    find: '^ *registry\.register\(\s*NodeType::{{ variant }},[^;]*UnsupportedProcessor[^;]*;\n'
  - insert: "{{ ir }}/registry.rs"
    before: '^\n? *registry\n *\}'
    unless: 'NodeType::{{ variant }}\s*,'
    template: registration.rs.jinja

  - create: "{{ codegen }}/node/{{ module }}.rs"
    template: codegen.rs.jinja
  - insert: "{{ codegen }}/node/mod.rs"
    among: '^pub\(crate\) mod (r#)?\w+;'
    text: pub(crate) mod {{ module }};
  - insert: "{{ codegen }}/node_codegen.rs"
    after: '^impl_node_codegen_dispatch! \{'
    text: "    {{ variant }},"

  - create: "{{ tests }}/tests/{{ module }}/mod.rs"
    when: tested
    template: test.rs.jinja
  - create: "{{ tests }}/tests/{{ module }}/{{ op.snake }}_{{ item.sample | snake }}.onnx"
    each: tested
    copy: item.files["model.onnx"]
  - create: "{{ tests }}/tests/{{ module }}/{{ op.snake }}_{{ item.sample | snake }}.py"
    each: tested
    text: '{{ item.script | replace("model.onnx", op.snake ~ "_" ~ item.sample | snake ~ ".onnx") }}'
  - insert: "{{ tests }}/tests/test_mod.rs"
    when: tested
    among: '^pub mod (r#)?\w+;'
    text: pub mod {{ module }};
  - insert: "{{ tests }}/build.rs"
    each: tested | reverse
    after: '^fn add_all_inputs\(.*\s+model_gen$'
    text: '        .input("tests/{{ module }}/{{ op.snake }}_{{ item.sample | snake }}.onnx")'

  - note: No test was written, because no graph of {{ op.name }} holds only tensors that a burn test can pass.
    when: graphs and not tested and not has_tests
  - note: A test in {{ ir }}/phases/type_inference.rs takes {{ variant }} for unsupported. Give it another op.
    when: example
next: cargo fmt && cargo test -p onnx-tests {{ module }}
