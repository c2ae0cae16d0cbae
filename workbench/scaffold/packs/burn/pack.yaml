# An op in tracel-ai/burn-onnx, as its DEVELOPMENT-GUIDE.md asks: its node in onnx-ir, its code generation, the tests
# of both, a test from end to end, and its row in their support table.
format: 1
detect: [crates/burn-onnx]
guest: true
backend: burn
settings: |
  path: .  # this checkout
  waive:
    - cases: ["*/string/*", "*/complex*/*", "*/float[468]e*/*", "*/*int[24]/*"]
      reason: Burn has no tensors of this dtype.
variables:
  ir: crates/onnx-ir/src
  codegen: crates/burn-onnx/src/import/burn
  tests: crates/onnx-tests
  table: SUPPORTED-ONNX-OPS.md
  # Some of their folders of tests have a name without underscores, such as matmul.
  is_one_word: {value: 'op.is_standard and exists(tests ~ "/tests/" ~ op.type | lower ~ "/mod.rs")'}
  module: '{{ (op.type | lower if is_one_word else op.snake) | identifier("rust") }}'
  # burn-onnx matches an op's name in any letter case, and has spellings of its own, such as Lrn.
  listed: {in: "{{ ir }}/ir/node.rs", find: '(?i)^\s*({{ op.type }})\s*=>'}
  variant: '{{ listed or (op.type[0] | upper ~ op.type[1:]) }}'
  home: {in: "{{ ir }}/ir/node.rs", find: '^\s*{{ variant }}\s*=>\s*(\w+)::'}
  dispatched: {in: "{{ codegen }}/node_codegen.rs", find: '^\s*{{ variant }}(?:[123]d)?,'}
  stub: {in: "{{ codegen }}/node/{{ module }}.rs", find: 'todo!\("{{ op.type }}"\)'}
  # Some ops share a node, some have one for each rank, and some are defined by a macro.
  node: {in: "{{ ir }}/ir/node.rs", find: '^\s*{{ variant }}\s*=>\s*(?!unsupported)\w+::(\w+)Node'}
  defines: '^(pub struct |impl NodeCodegen for |\w+!\(\s*)(\w+::)*{{ node or variant }}([123]d)?Node\b'
  is_written: {value: dispatched and not stub}
  has_test_crate: {value: exists(tests ~ "/build.rs")}
  has_tests: {value: exists(tests ~ "/tests/" ~ module ~ "/mod.rs")}
  # The domains whose ops it looks up among its own. It leaves those of any other to a user's hooks.
  domains: {in: "{{ ir }}/proto_conversion.rs", find: 'matches!\(\s*domain,\s*("" \|[^)]*)\)'}
  row: {in: "{{ table }}", find: '(?i)^\| \[?{{ op.type }}\b.*'}
  last_link: {in: "{{ table }}", find: '^\[(\d+)\]: .*\n(?!\[)'}

  # Their three lists of ops are in sections by kind. The op joins the section of a relative, known by a part of its
  # name, and otherwise that of Trilu, which stands among the miscellaneous ops in each list.
  relatives:
    value: >-
      {"LayerNormalization": ["Normalization", "LRN"], "MaxPool2d": ["Pool", "Unpool"], "Conv2d": ["Conv"],
      "Relu": ["GLU"], "Exp": ["Expm1", "Log1p"], "Gemm": ["MatMul", "Einsum", "Det"],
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

  # The graphs that a test in Rust can hold. A new op gets three ordinary ones, and an incomplete op its failing cases.
  writable:
    value: >-
      graphs | selectattr("has_only_tensors") | rejectattr("has_subgraph") | selectattr("size", "le", 2000)
      | selectattr("dtypes", "within", ["float32", "float64", "bool", "int8", "int16", "int32", "int64", "uint8",
      "uint16", "uint32", "uint64"])
  chosen:
    value: >-
      writable if failing else [] if has_tests or is_written else writable
      | selectattr("is_plain") | selectattr("is_finite") | rejectattr("has_empty") | varied(3)
  known_models: {in: "{{ tests }}/build.rs", find: '(?s).*'}
  models: {value: chosen | standalone(op.snake)}
  tested: {value: 'models | rejectattr("file", "in", known_models) if has_test_crate else []'}
  script: "{{ tested[0].name if failing and tested else op.snake }}"
implemented: is_written
edits:
  - fail: >-
      the burn pack needs the layout of burn-onnx 0.22 or later, and this checkout has no
      {{ codegen }}/node_codegen.rs. Update the checkout. Nothing was written.
    when: not exists(codegen ~ "/node_codegen.rs")
  - fail: burn-onnx tells ops apart by their names alone, and already has a {{ variant }}.
    when: not op.is_standard and home and home != module
  - stop: burn-onnx has {{ op.name }} already.
    when: is_written and op.is_standard and not failing

  - create: "{{ ir }}/node/{{ module }}.rs"
    when: not is_written
    template: node.rs.jinja
  - insert: "{{ ir }}/node/mod.rs"
    when: not is_written
    among: '^pub mod (r#)?\w+;'
    text: pub mod {{ module }};
  - replace: "{{ ir }}/ir/node.rs"
    when: not is_written and home == "unsupported"
    find: '\b{{ variant }}\s*=>\s*unsupported::\w+'
    text: "{{ variant }} => {{ module }}::{{ variant }}Node"
  - insert: "{{ ir }}/ir/node.rs"
    when: not listed
    after: '^ +{{ relative }} => .*\n(?: +\w+ => .*\n)*|^ +\w+ => \w+::\w+,\n(?=\})'
    text: "    {{ variant }} => {{ module }}::{{ variant }}Node,"
  - delete: "{{ ir }}/node/unsupported.rs"
    when: not is_written
    find: '^ *{{ variant }}Node,\n|^ *NodeType::{{ variant }} =>[^}]*\}\),\n'
  - delete: "{{ ir }}/registry.rs"
    when: not is_written
    find: '^ *registry\.register\(\s*NodeType::{{ variant }},[^;]*UnsupportedProcessor[^;]*;\n'
  - insert: "{{ ir }}/registry.rs"
    when: not is_written
    after: 'NodeType::{{ relative }},(?:.*\S\n|\n)(?:.+\n)*|\);\n(?=\n* *registry\n)'
    unless: 'NodeType::{{ variant }}\s*,'
    template: registration.rs.jinja
  - replace: "{{ ir }}/proto_conversion.rs"
    when: op.domain and not is_written
    unless: 'matches!\(\s*domain,[^)]*{{ op.domain | literal("rust") | pattern }}'
    find: '^    matches!\(\s*domain,\s*"" \|[^)]*\)$'
    text: '    matches!(domain, {{ domains | trim }} | {{ op.domain | literal("rust") }})'
  - replace: "{{ ir }}/phases/type_inference.rs"
    when: is_example and stand_ins
    find: "{{ example_test | pattern }}"
    text: "{{ example_test | replace(variant, stand_ins[0]) | replace(module ~ '1', stand_ins[0] | snake ~ '1') }}"
  - note: A test in {{ ir }}/phases/type_inference.rs takes {{ variant }} for unsupported. Give it another op.
    when: is_example and not stand_ins
  - note: A test at {{ item }} takes {{ variant }} for unknown. Give it another op.
    each: >-
      [] if is_written else where(ir ~ "/pipeline.rs", 'fn ml_only_model[^}]*"' ~ op.type ~ '"')

  - create: "{{ codegen }}/node/{{ module }}.rs"
    when: not is_written
    template: codegen.rs.jinja
  - insert: "{{ codegen }}/node/mod.rs"
    when: not is_written
    among: '^pub\(crate\) mod (r#)?\w+;'
    text: pub(crate) mod {{ module }};
  - insert: "{{ codegen }}/node_codegen.rs"
    when: not is_written
    after: '^ +{{ relative }},\n(?: +\w+,\n)*|^ +\w+,\n(?=\})'
    text: "    {{ variant }},"

  - create: "{{ tests }}/tests/{{ module }}/mod.rs"
    when: tested
    text: ""
  - insert: "{{ tests }}/tests/{{ module }}/mod.rs"
    when: tested
    template: test.rs.jinja
  - create: "{{ tests }}/tests/{{ module }}/{{ script }}.py"
    when: tested
    template: models.py.jinja
  - create: "{{ tests }}/tests/{{ module }}/{{ item.file }}"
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
              .input("tests/{{ module }}/{{ each.file }}")
      {% endfor %}
  - note: >-
      {{ op.name }} gets no test in onnx-tests: none of its graphs holds only tensors that a Burn model can take.
    when: graphs and not chosen and not has_tests and not failing
  - note: "{{ item.case_id }} gets no test in onnx-tests, which cannot spell its values."
    each: failing | reject("in", writable)
  - note: There is no {{ tests }} here, so no test from end to end was written.
    when: models and not has_test_crate
  - note: Burn has no strings, so every case of {{ op.name }} is waived, and `workbench test` proves nothing.
    when: op.lead_dtypes == ["string"]

  - replace: "{{ table }}"
    when: last_link and row and not is_written
    find: "^{{ row | pattern }}"
    text: '{{ row | replace("❌", "✅") }}'
  - insert: "{{ table }}"
    when: last_link and not row and not is_written
    among: '^\| \[?\w.*(?:✅|❌).*'
    by: '\w+'
    text: >-
      | {{ "%-32s" % ("[%s][%d]" % (op.type, last_link | int + 1) if op.url else op.type) }}
      | ✅             | ✅           |
  - insert: "{{ table }}"
    when: last_link and not row and not is_written and op.url
    after: '^\[{{ last_link }}\]: '
    text: '[{{ last_link | int + 1 }}]: {{ op.url }} "ONNX {{ op.type }}"'

  - note: |
      Two functions are left to write:
      infer_types in {{ ir }}/node/{{ module }}.rs
      forward in {{ codegen }}/node/{{ module }}.rs
    when: not is_written
  - note: |
      The code is at:
      {% for folder in (ir, codegen) %}
      {% for place in where(folder ~ "/node/*.rs", defines) %}
      {{ place }}
      {% endfor %}
      {% endfor %}
      While a model fails to import or to compile, none of onnx-tests builds.
    when: failing
next: >-
  cargo test --no-fail-fast -p onnx-ir -p burn-onnx --lib
  {%- if has_test_crate %} -p onnx-tests --test test_mod{% endif %} {{ module }}
