# zensical's settings. Nothing here may load from another host, which rules out web fonts, repo_url (it calls GitHub's
# API), mermaid and the offline plugin.
site_name: ONNX workbench
use_directory_urls: false

# A page that does not exist is left out. The pages of backends and ops join Coverage, and those not named here
# come before the last group.
nav:
  - Start:
      - index.md
      - tutorial.md
  - Adding ops:
      - test-graphs.md
      - inputs-and-attributes.md
      - burn.md
      - onnx-jl.md
      - custom-ops.md
      - packs.md
      - kernels-and-recipes.md
      - patterns.md
      - models.md
  - Measuring:
      - backends.md
      - burn-backend.md
      - ci.md
      - aims.md
      - my-model-does-not-load.md
      - rewrites.md
      - fuzzing.md
      - verdicts.md
      - faults.md
      - disputed.md
  - Reference:
      - formats.md
      - commands.md
  - Coverage:
      - Overview: coverage/index.md
      - Models: coverage/models.md
      - Matrix: coverage/matrix.md
      - Patterns: coverage/patterns.md
  - Maintaining the workbench:
      - architecture.md
      - figures.md

theme:
  font: false
  features: [content.code.copy, navigation.footer, navigation.prune, navigation.sections, search.highlight]
  palette:
    - media: (prefers-color-scheme)
      toggle: {icon: lucide/sun-moon, name: Switch to light}
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: lucide/sun, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: lucide/moon, name: Follow the system}

extra_css: [coverage/coverage.css]
extra_javascript: [coverage/coverage.js]

# What GitHub renders and no more, with GitHub's anchors, so that a page reads the same in both places.
markdown_extensions:
  footnotes: {}
  tables: {}
  toc:
    permalink: true
    slugify: {object: pymdownx.slugs.slugify, kwds: {case: lower}}
  pymdownx.highlight: {}
  pymdownx.magiclink: {}
  pymdownx.superfences: {}
  pymdownx.tasklist: {custom_checkbox: true}
  pymdownx.tilde: {subscript: false}
