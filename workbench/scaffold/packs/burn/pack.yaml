# An op in tracel-ai/burn-onnx, as its DEVELOPMENT-GUIDE.md asks: its node in onnx-ir, its code generation, the tests
# of both, a test from end to end, and its row in their support table.
format: 1
detect: [crates/onnx-ir/src/ir/node.rs, crates/burn-onnx/src/burn/node_codegen.rs]
guest: true
variables:
  ir: crates/onnx-ir/src
  codegen: crates/burn-onnx/src/burn
  tests: crates/onnx-tests
  table: SUPPORTED-ONNX-OPS.md
  module: '{{ op.snake | identifier("rust") }}'
  # burn-onnx matches an op's name in any letter case, and has spellings of its own, such as Lrn.
  listed: {in: "{{ ir }}/ir/node.rs", find: '(?i)^\s*({{ op.type }})\s*=>'}
  variant: '{{ listed or (op.type[0] | upper ~ op.type[1:]) }}'
  home: {in: "{{ ir }}/ir/node.rs", find: '^\s*{{ variant }}\s*=>\s*(\w+)::'}
  dispatched: {in: "{{ codegen }}/node_codegen.rs", find: '^\s*{{ variant }}(?:[123]d)?,'}
  stub: {in: "{{ codegen }}/node/{{ module }}.rs", find: 'todo!\("{{ op.type }}"\)'}
  has_tests: {value: exists(tests ~ "/tests/" ~ module ~ "/mod.rs")}
  row: {in: "{{ table }}", find: '(?i)^\| \[?{{ op.type }}\b.*'}
  last_link: {in: "{{ table }}", find: '^\[(\d+)\]: .*\n(?!\[)'}

  # Their three lists of ops are in sections by kind. The op joins the section of a relative, known by a part of its
  # name, and otherwise that of Trilu, which stands among the miscellaneous ops in each list.
  relatives:
    value: >-
      {"LayerNormalization": ["Normalization", "LRN"], "MaxPool2d": ["Pool", "Unpool"], "Conv2d": ["Conv"],
      "Relu": ["GLU", "Shrink"], "Exp": ["Expm1", "Log1p"], "Gemm": ["MatMul", "Einsum", "Det"],
      "Gather": ["Scatter", "Compress", "Crop", "Reverse"], "Resize": ["Grid", "RoiAlign", "Upsample"],
      "Bernoulli": ["Multinomial"], "Attention": ["Attention", "Rotary"]}
  relative: >-
    {% for name, parts in relatives.items() if parts | select("in", op.type) | list %}{{ name if loop.first }}
    {%- else %}Trilu{% endfor %}

  # One of their tests takes two ops as examples of unsupported ones. If this is one of them, another has to stand in.
  example_test:
    in: "{{ ir }}/phases/type_inference.rs"
    find: 'fn test_unsupported_ops\w*\(\) \{\n(?:.*\n)*?    \}'
  is_example: {value: '("NodeType::" ~ variant ~ ",") in example_test'}
  placeholders: {in: "{{ ir }}/node/unsupported.rs", find: '^define_placeholder_node! \{[^}]*'}
  stand_ins:
    value: >-
      ["SequenceMap", "StringSplit", "TfIdfVectorizer"] | select("in", placeholders) | reject("in", example_test)

  tested:
    value: >-
      [] if has_tests or (dispatched and not stub) else graphs
      | selectattr("is_plain") | selectattr("is_finite") | rejectattr("has_empty") | rejectattr("has_subgraph")
      | selectattr("size", "le", 2000)
      | selectattr("dtypes", "within", ["float32", "int64", "int32", "bool", "int8", "uint8"])
      | varied(3) | standalone(op.snake)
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
    after: '^ +{{ relative }} => .*\n(?: +\w+ => .*\n)*|^ +\w+ => \w+::\w+,\n(?=\})'
    text: "    {{ variant }} => {{ module }}::{{ variant }}Node,"
  - delete: "{{ ir }}/node/unsupported.rs"
    find: '^ *{{ variant }}Node,\n|^ *NodeType::{{ variant }} =>[^}]*\}\),\n'
  - delete: "{{ ir }}/registry.rs"
    find: '^ *registry\.register\(\s*NodeType::{{ variant }},[^;]*UnsupportedProcessor[^;]*;\n'
  - insert: "{{ ir }}/registry.rs"
    after: 'NodeType::{{ relative }},(?:.*\S\n|\n)(?:.+\n)*|\);\n(?=\n* *registry\n)'
    unless: 'NodeType::{{ variant }}\s*,'
    template: registration.rs.jinja
  - replace: "{{ ir }}/phases/type_inference.rs"
    when: is_example and stand_ins
    find: "{{ example_test | pattern }}"
    text: "{{ example_test | replace(variant, stand_ins[0]) | replace(module ~ '1', stand_ins[0] | snake ~ '1') }}"
  - note: A test in {{ ir }}/phases/type_inference.rs takes {{ variant }} for unsupported. Give it another op.
    when: is_example and not stand_ins

  - create: "{{ codegen }}/node/{{ module }}.rs"
    template: codegen.rs.jinja
  - insert: "{{ codegen }}/node/mod.rs"
    among: '^pub\(crate\) mod (r#)?\w+;'
    text: pub(crate) mod {{ module }};
  - insert: "{{ codegen }}/node_codegen.rs"
    after: '^ +{{ relative }},\n(?: +\w+,\n)*|^ +\w+,\n(?=\})'
    text: "    {{ variant }},"

  - create: "{{ tests }}/tests/{{ module }}/mod.rs"
    when: tested
    template: test.rs.jinja
  - create: "{{ tests }}/tests/{{ module }}/{{ op.snake }}.py"
    when: tested
    template: models.py.jinja
  - create: "{{ tests }}/tests/{{ module }}/{{ item.name }}.onnx"
    each: tested
    copy: item.model
  - insert: "{{ tests }}/tests/test_mod.rs"
    when: tested
    among: '^pub mod (r#)?\w+;'
    text: pub mod {{ module }};
  - insert: "{{ tests }}/build.rs"
    when: tested
    among: '^ *\.input\(".*"\)$'
    by: 'tests/(\w+)'
    text: |
      {% for each in tested %}
              .input("tests/{{ module }}/{{ each.name }}.onnx")
      {% endfor %}
  - note: >-
      {{ op.name }} gets no test in onnx-tests: none of its graphs holds only tensors that a Burn model can take.
    when: graphs and not tested and not has_tests

  - replace: "{{ table }}"
    when: last_link and row
    find: "^{{ row | pattern }}"
    text: '{{ row | replace("❌", "✅") }}'
  - insert: "{{ table }}"
    when: last_link and not row
    among: '^\| \[?\w.*(?:✅|❌).*'
    by: '\w+'
    text: >-
      | {{ "%-32s" % ("[%s][%d]" % (op.type, last_link | int + 1) if op.url else op.type) }}
      | ✅             | ✅           |
  - insert: "{{ table }}"
    when: last_link and not row and op.url
    after: '^\[{{ last_link }}\]: '
    text: '[{{ last_link | int + 1 }}]: {{ op.url }} "ONNX {{ op.type }}"'

  - note: |
      Two functions are left to write:
      infer_types in {{ ir }}/node/{{ module }}.rs
      forward in {{ codegen }}/node/{{ module }}.rs
    when: stub or not dispatched
next: cargo test --no-fail-fast -p onnx-ir -p burn-onnx -p onnx-tests --lib --test test_mod {{ module }}
