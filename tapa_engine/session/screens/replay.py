"""The player's own solve, move by move, with the moments that are worth a second look."""

from collections import Counter
from collections.abc import Callable

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.drawing.charts import bar_chart
from tapa_engine.explain.arguments import Argument
from tapa_engine.explain.coach import hint_for
from tapa_engine.explain.faults import clue_states, tally
from tapa_engine.explain.why import why
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key
from tapa_engine.play.replay import Kind, Moment, Replay, replay_of
from tapa_engine.session.commands import Action, Command, Seek
from tapa_engine.session.messages import Messages
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.screens.walk import STEP_KEYS
from tapa_engine.session.view import Controls, Highlight, Message, Picture, disabled
from tapa_engine.storage.results import clock
from tapa_engine.tasks import Running, Task
from tapa_engine.words.say import Say, Text, all_of, labels, sentences

SHADES_OF_TIME = 3


class ReplayScreen(Screen):
    name = "replay"

    def __init__(
        self,
        game: Game,
        messages: Messages,
        source: str,
        position: int,
        learn: Callable[[str], None],
    ) -> None:
        """`source` is the address of the screen whose game it is. `learn` opens a lesson."""
        super().__init__(game.problem, messages)
        self._game, self._source, self._learn = game, source, learn
        self._replay = Replay([], [], [], {})
        self._made: int | None = position if position >= 0 else None
        """How many moves are on the board, or None for the summary."""
        self._moment: Moment | None = None
        self._taught = ""
        """The key of the technique on show, if it has a lesson."""
        self._picture = Picture(self.problem, game.marks)

    @property
    def address(self) -> str:
        move = "" if self._made is None else str(self._made + 1)
        return "/".join(part for part in ("review", move, self._source) if part)

    @property
    def source(self) -> str:
        return self._source

    def picture(self) -> Picture:
        return self._picture

    def controls(self) -> Controls:
        total, is_summary = len(self._replay.moves), self._made is None
        able = {
            Action.FIRST: not is_summary,
            Action.BACK: not is_summary,
            Action.FORWARD: self._neighbour(1),
            Action.LESSON: self._taught,
        }
        slider = total if self._made is None else min(self._made, total), total
        return Controls(Say("session.review"), disabled(able), slider=slider)

    def do(self, command: Command) -> None:
        match command:
            case Seek(moves):
                self._seek(moves)
            case Action.FIRST:
                self._sum_up()
            case Action.BACK:
                self._step(-1)
            case Action.FORWARD:
                self._step(1)
            case Action.LESSON if self._taught:
                self._learn(self._taught)
            case _:
                super().do(command)

    def key(self, key: Key) -> bool:
        if key.name not in STEP_KEYS or key.control or key.alt:
            return False
        self._step(STEP_KEYS[key.name])
        return True

    def enter(self) -> None:
        if self._moment:
            self._show(self._moment)
        else:
            self.messages.say(Say("session.going-through-your-moves"))
            self.tasks["replay"] = Running(replay_of(self._game), self._begin)

    def _begin(self, replay: Replay) -> None:
        self._replay = replay
        self._sum_up() if self._made is None else self._seek(self._made)

    def _neighbour(self, way: int) -> Moment | None:
        """The next moment, or the one before."""
        moments = self._replay.moments
        if self._moment:
            number = moments.index(self._moment) + way
        else:
            earlier = sum(each.move < (self._made or 0) for each in moments)
            number = earlier if way > 0 else earlier - 1
        return moments[number] if 0 <= number < len(moments) else None

    def _step(self, way: int) -> None:
        if moment := self._neighbour(way):
            self._show(moment)
        elif way < 0:
            self._sum_up()

    def _sum_up(self) -> None:
        moves, thought, moments, _ = self._replay
        if not moves:
            walk = Say("session.walk-through"), Action.WALK
            self.messages.say(Say("session.moves-not-kept"), walk)
            return
        self._lay_out(None)
        self._picture = self._picture._replace(classes=self._time_by_cell())
        counts = Counter(moment.kind for moment in moments)
        found = [
            Say(f"session.found.{kind.name.lower()}", count=counts[kind])
            for kind in Kind
            if counts[kind]
        ]
        text: Text = (
            Say("session.worth-a-look", moments=all_of(found))
            if found
            else Say("session.clean-solve")
        )
        if hinted := sum(move.was_hinted for move in moves):
            text = sentences(text, Say("session.moves-hinted", count=hinted))
        footer = Say("session.where-time-went" if any(thought) else "session.moves-not-timed")
        self.messages.say(Message(text, footer=footer, chart=self._chart()))

    def _seek(self, made: int) -> None:
        moves = self._replay.moves
        made = max(0, min(made, len(moves)))
        if moment := next((each for each in self._replay.moments if each.move == made), None):
            self._show(moment)
        elif moves:
            self._lay_out(made)
            if made:
                move = moves[made - 1]
                changed = self.problem.grid.flattened(move.after.toggled(move.before).known)
                self.highlight = Highlight.of("basis", changed)
            self.messages.say(Message(self._place(), chart=self._chart()))

    def _show(self, moment: Moment) -> None:
        self._lay_out(moment.move)
        self._moment, move = moment, self._replay.moves[moment.move]
        count = moment.cells.bit_count()
        if moment.kind is Kind.MISTAKE:
            self._picture = self._picture._replace(marks=move.after)
            self.highlight = Highlight.of("wrong", moment.cells)
            text = Say("session.first-mistake", count=count)
            self.messages.say(Message(text, tone="wrong", footer=self._place()))
        elif moment.kind is Kind.LEAP:
            self._picture = self._picture._replace(marks=move.after)
            self.highlight = Highlight.of("basis", moment.cells)
            text = Say("session.leap", count=count)
            self.messages.say(Message(text, tone="hint", footer=self._place()))
        else:
            self.tasks["step"] = Running(self._step_at(moment.move), self._tell_of_a_pause)

    def _step_at(self, made: int) -> Task[Argument]:
        """The step that was there to be seen before a move."""
        game, moves = self._game, self._replay.moves
        reasoner = game.reasoner((yield from answers_of(game))[0])
        marks = game.model.given.joined(reasoner.right_marks(moves[made].before))
        if not reasoner.answer & ~marks.on:  # Only a wrong mark stood in the way.
            wrong = game.judged(moves[made].before).known & ~marks.known
            return (
                yield from why(
                    reasoner, moves[made].before, lowest(game.problem.grid.flattened(wrong))
                )
            )
        last_move = game.problem.grid.flattened(moves[made - 1].placed.known)
        return (yield from hint_for(reasoner, marks, last_move))

    def _tell_of_a_pause(self, step: Argument) -> None:
        pause = Say("session.pause", time=clock(self._replay.thought[self._made or 0]))
        self._taught = step.technique.key if step.technique.is_taught else ""
        self.explain(step, sentences(pause, self._place()))

    def _lay_out(self, made: int | None) -> None:
        moves, model = self._replay.moves, self.problem.model
        self._made, self._moment, self._taught, self.highlight = made, None, "", Highlight()
        self.tasks.pop("step", None)
        marks = moves[-1].after if made in (None, len(moves)) else moves[made or 0].before
        met, broken = clue_states(model, self._game.with_givens(marks))
        self._picture = Picture(self.problem, marks, met, broken, tally=tally(model, marks.on))

    def _place(self) -> Text:
        moves, made = self._replay.moves, self._made or 0
        seconds = moves[made - 1].seconds if made else None
        place = Say("session.move-number", number=made, total=len(moves))
        return labels(place, "" if seconds is None else clock(seconds))

    def _chart(self) -> str:
        thought = self._replay.thought
        return bar_chart(thought, [(self._made or 0) - 1]) if any(thought) else ""

    def _time_by_cell(self) -> dict[str, Bitboard]:
        """The cells that took the most thought, in a few shades."""
        moves, thought, *_ = self._replay
        classes = {f"time-{shade}": 0 for shade in range(1, SHADES_OF_TIME + 1)}
        for move, seconds in zip(moves, thought, strict=True):
            if seconds and (shade := round(SHADES_OF_TIME * seconds / max(thought))):
                classes[f"time-{shade}"] |= self.problem.grid.flattened(move.placed.known)
        return classes
