format: 1
pack: mine
profile: {opsets: 13-21, dtypes: [float32, int64]}
backends:
  mine: {serve: [python, adapter.py], unsupported: "no kernel", timeout: 120}
  claims: {table: claims.md}
ops:
  Trilu: {difficulty: hard, aliases: [triangle], requests: ["a user"], note: Needs a mask.}
  my.audio.SoftClip:
    signature:
      inputs: {x: T}
      outputs: {y: T}
      attributes: {limit: float}
      types: {T: [float32, float64]}
