"""One small position for each technique, with just what it decides there."""

import pytest

from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import Entry, position_of, set_up
from tests.genres.positions import assert_decides, step_at

EXAMPLES = """
heyawake 6/6/44kkj93u01vu102g22h0g xxxxxx/#xx.../x#xxx./xx#x#x/x#x#xx/xxxxx#
  Spoken for: / R2C4 R2C5
heyawake 6/6/555ddd01n7c0021h1g12 xxx..x/xxx..x/xxx.x#/.....x/.....x/......
  Room fillings: R1C5 R2C4 / R1C4 R2C5 R3C4
heyawake 6/6/222ab9007gvu13h01i ....../....../....../....../....../......
  Room in parts: R4C6 / R3C6 R4C5 R5C6
heyawake 6/6/4cc22as07s7s23g1g11h #x#xx#/xxx#xx/xx#x../x#x.../xx..../#x....
  Two at once: R3C6 R4C5 / R3C5 R4C4 R4C6 R5C5
heyawake 6/6/55773301g7o2411g1030 .....x/..x..x/.x#xx#/.xx#xx/x#xx#x/#xx#xx
  Penalty count: R1C1 R1C3 /
aqre 6/6/rq2i9a6r41u226g60215g #..##x/#x##x#/....##/....##/.x###x/..##xx
  Spoken for: R1C2 R3C1 R3C2 R4C2 /
aqre 6/6/rq2i9a6r41u226g60215g #....x/#.##../....../....../.x###x/..##..
  Paths out: / R2C2
creek 6/6/p9do8cd1ck55bg ..##../..##../..##../..#x.#/...x.x/xx...x
  Two routes: / R5C3
creek 6/6/p9do8cd1ck55bg ..####/..##../..##../..#x.#/...x.x/xx...x
  No way through: R1C1 R1C2 R2C1 R2C2 R3C1 R3C2 R4C1 R4C2 /
hitori 6/6/312534465225364655456543135456143366 #x..../xx..../x#xx../#xx#x./xx.x../#x....
  Corner triple: R6C6 /
hitori 6/6/653425115462124353452365641235236241 ....x#/.....x/....x./....../....../......
  Corner pair: / R1C2
hitori 6/6/522544436521231443644216425434364112 ....../....xx/....../...x../..x.x./......
  Parallel pairs: R5C4 /
hitori 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
  Twins: / R3C5
hitori 6/6/225435436425343552251261114643364255 ...xx./x.x#x./.x.x#x/....x./...x.x/.x..x#
  One or both: R1C6 / R2C6
hitori 6/6/653425115462124353452365641235236241 .x..x#/.....x/.x..x./x#x.../.x..../......
  Cases and chains: / R2C5
yajikazu 6/6/a41b21f32g40b21a124310d423111a33 ....../....../....../....../....../......
  True or shaded: / R4C3
yajikazu 6/6/b23a23c313130e32a11a23a30e3111a42d ....../...x../..x#x./.x#x#x/..xxx./......
  Arrows at odds: R2C5 /
yajikazu 6/6/a41b21f32g40b21a124310d423111a33 #xx#xx/xxxxx#/#xx..x/xxxxxx/x#xx.x/.x....
  Arrow difference: / R3C5
yajikazu 6/6/a41b21f32g40b21a124310d423111a33 ..x.../..x.../..x.../.xxxxx/x#x.../.x....
  Arrow fillings: / R2C5
usoone 6/6/2223320f0c03i830bccga821ai671c x#x.#./..x#.x/x..xx./x...../.x...x/......
  True or false clue: / R5C4
usoone 6/6/22aaaa0fof006ahdc63321bi61ajd ....xx/...x.#/....../....x#/.....x/....x.
  Clues at odds: / R1C2 R1C4 R2C3
usoone 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../....../....../......
  Room with one liar: R5C4 / R4C3
stitches 6/6/h9qai688jh0o034221222222 xx..ew/xew.xx/xs..x./.n..x./xx..../.x?...
  Holes owed: R5C4 R5C5 /
stitches 6/6/hik6ca11rgm4123442233332 ....../....../xx.?../.xew../....../......
  Holes on offer: R3C3 /
tapa-1n 6/6/la8ja8maeh7s ######/.xx#x./x###x#/x.x#.#/x#####/x.....
  Totals left: R6C2 R6C4 R6C6 / R6C3 R6C5
""".strip().splitlines()


@pytest.mark.parametrize(
    ("position", "expected"), list(zip(EXAMPLES[::2], EXAMPLES[1::2], strict=True))
)
def test_a_technique_decides_just_these_cells(position, expected):
    assert_decides(position, *expected.strip().split(":"))


def test_hakoiris_only_place_shows_the_room_and_the_symbol_that_blocks_the_rest():
    query, marks = "6/6/4fi9d2qmi8tla2b21d3g2f3c22c13", "." * 36
    step = step_at(f"hakoiri {query} {marks}", "Only place")
    assert "away from its like at R2C5" in step.text
    assert (1, 4) in step.basis
    lesson = set_up("only-place", *position_of(GENRES.find("hakoiri"), Entry("", query, marks)))
    assert lesson.step.area.bit_count() >= 3


def test_irupus_wrong_neighbours_names_the_bar_that_fails_and_why():
    position = "irupu 6/6/h2282000 ...hhh/.?.x.v/.....v/x..x?v/x.xx.x/xxxxxx"
    step = step_at(position, "Wrong neighbours")
    assert "from R1C1 to R3C1 could touch only the bar through R3C2" in step.text
    assert (2, 1) in step.clues
