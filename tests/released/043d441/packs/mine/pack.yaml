format: 1
variables:
  registered: {in: src/registry.c, find: 'REGISTER\({{ op.type }}\)'}
implemented: registered
edits:
  - create: src/{{ op.snake }}.c
    template: op.c.jinja
  - insert: src/registry.c
    before: '^// end of ops'
    text: REGISTER({{ op.type }})
  - create: testdata/{{ op.name }}/{{ item.name }}
    each: graphs
    copy: item.files
next: make test
