from workbench.kit import Sample, recipe


@recipe("my.audio.SoftClip")
def soft_clip(draw):
    yield Sample("plain", draw(2, 3), limit=2.0)
    yield Sample("negative-limit", draw.positive(3), limit=-9.0).disputed("Nobody has said.")
