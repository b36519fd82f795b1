"""What the editor says of a draft, once its answers have been counted."""

from tapa_engine.difficulty import grade_name, stars
from tapa_engine.drawing.charts import bar_chart
from tapa_engine.editor.unfinished import is_mended_by_givens
from tapa_engine.play.draft import Draft
from tapa_engine.session.setting.jobs import Findings
from tapa_engine.session.view import Message
from tapa_engine.words.say import Say, Text, phrases, sentences


def one_answer(found: Findings) -> Message:
    if not (found.grade and found.effort):
        return Message(Say("editor.one-answer"), tone="right")
    said = []
    if found.spare:
        said.append(Say("editor.spare-clues", count=len(found.spare)))
    if found.techniques:
        uses = (Say("editor.uses", technique=name, count=n) for name, n in found.techniques.items())
        said.append(Say("editor.profile", hardest=found.hardest, techniques=phrases(*uses)))
    text = sentences(Say("editor.one-answer"), Say("editor.grade", grade=grade_name(found.grade)))
    rating, costs = found.effort
    said.insert(0, Say("editor.effort", count=stars(rating)))
    chart = bar_chart(costs, [costs.index(max(costs))]) if costs else ""
    return Message(text, tone="right", footer=sentences(*said), chart=chart)


def several_answers(open_cells: int, *, shows_one: bool) -> Message:
    more: Text = Say("editor.still-open", count=open_cells) if open_cells else ""
    if shows_one:
        more = Say("editor.this-is-one")
    return Message(sentences(Say("editor.several-answers"), more), tone="hint")


def no_answer(found: Findings, draft: Draft, *, has_witness: bool) -> Message:
    reason = found.reason or ""
    if draft.is_unfinished and has_witness:
        return Message(Say("editor.needs-more-givens"))
    if draft.is_unfinished and is_mended_by_givens(draft.problem):
        return Message(Say("editor.givens-may-mend-it"), footer=reason)
    blame = Say("editor.conflict", count=len(found.conflict)) if found.conflict else ""
    return Message(sentences(Say("editor.no-answer"), blame), tone="wrong", footer=reason)
