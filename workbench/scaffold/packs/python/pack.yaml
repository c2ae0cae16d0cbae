# A numpy function in ops/, which the `local` backend runs.
format: 1
backend: local
variables:
  backend: local
  advice: ""
implemented: local() == "written"
edits:
  - note: ops/{{ python.name }}.py exists already and was kept, but has no kernel for {{ op.name }}.
    when: not local() and exists("ops/" ~ python.name ~ ".py")
  - create: ops/{{ python.name }}.py
    when: not local()
    template: kernel.py.jinja
  - create: tests/test_{{ op.snake }}.py
    template: test.py.jinja
  - create: test_graphs/{{ op.name }}/{{ item.name }}
    each: graphs | varied(3)
    copy: item.files
  - note: The code is at {{ where("ops/**/*.py", 'kernel\(\s*.' ~ op.type ~ '\W') | join(", ") or "ops/" }}.
    when: failing
