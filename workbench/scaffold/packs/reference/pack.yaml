# A kernel and a recipe: the right answers, and the questions.
format: 1
backend: reference
variables:
  advice: >-
    {% if reference.has_kernel %}The built-in kernel gives the right answers for as long as this one is a stub.
    {% else %}Every backend is judged by this kernel, so write it from the op's definition, as plainly as you can.{% endif %}
edits:
  - note: >-
      {{ item[0] }} exists already and was kept, but has nothing for {{ op.name }}.
    each: >-
      [("reference/" ~ python.name ~ ".py", reference.has_kernel),
      ("test_graphs/recipes/" ~ python.name ~ ".py", reference.has_recipe)]
    when: not item[1] and exists(item[0])
  - create: reference/{{ python.name }}.py
    when: not reference.has_own_kernel and not (only_lacking and reference.has_kernel)
    template: kernel.py.jinja
  - create: test_graphs/recipes/{{ python.name }}.py
    when: not reference.has_own_recipe and not (only_lacking and reference.has_recipe)
    template: recipe.py.jinja
