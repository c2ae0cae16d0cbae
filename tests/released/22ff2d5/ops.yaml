format: 1
pack: python
profile: {opsets: 13-21, dtypes: [float32, int64]}
backends:
  local:
    tolerance: {float32: {rtol: 1e-3}}
    waive:
      - {cases: "Trilu-*/strings/*", reason: No strings yet.}
ops:
  Trilu: {note: Ignores k.}
