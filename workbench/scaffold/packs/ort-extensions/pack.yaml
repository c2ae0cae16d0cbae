# A custom op as a Python function, which onnxruntime runs through onnxruntime-extensions.
format: 1
backend: onnxruntime
variables:
  backend: onnxruntime
  file: custom_ops/{{ python.name }}.py
  stub: {in: "{{ file }}", find: '^    raise NotImplementedError$'}
implemented: not op.is_declared or (exists(file) and not stub)
edits:
  - fail: >-
      onnxruntime defines {{ op.name }} itself, and the ort-extensions pack adds custom ops only.
      Declare one in ops.yaml under a domain of your own, or use `--pack python`.
    when: not op.is_declared
  - fail: >-
      {{ op.name }} has the {{ item.type }} attribute {{ item.name }}, and a Python op of onnxruntime-extensions
      takes only int, float and string attributes.
    each: op.attributes
    when: item.type not in ("int", "float", "string")
  - note: A Python op has a fixed number of inputs and outputs, so a model must give exactly one {{ item.name }}.
    each: op.inputs + op.outputs
    when: item.arity != "single"
  - note: A Python op has no defaults, so a model must set {{ item.name }}.
    each: op.attributes
    when: not item.required
  - create: "{{ file }}"
    template: op.py.jinja
  - library: "{{ file }}"
  - create: tests/test_{{ op.snake }}.py
    template: test.py.jinja
  - create: test_graphs/{{ op.name }}/{{ item.name }}
    each: graphs | varied(3)
    copy: item.files
  - note: The code is in {{ file }}.
    when: failing
