# From this folder: npm install, then `workbench doctor` and `workbench test Trilu`.
format: 1
backends:
  onnxruntime-web: {serve: [node, adapter.mjs]}
