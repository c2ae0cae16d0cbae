# From this folder: cargo build --release, then `workbench doctor` and `workbench test Trilu`.
format: 1
backends:
  rten:
    serve: [target/release/rten-adapter]
    unsupported: "(?i)unsupported|not supported|not implemented|only version .* are supported|expected tensor with type"
