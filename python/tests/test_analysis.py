import doctest
import random
from pathlib import Path

import pytest

import noughts
from noughts import Position


def test_solve_gives_the_winner_a_move_and_the_distance():
    assert noughts.solve("xx./oo./...") == ("x", 2, 1)
    assert noughts.solve(Position("a1")) == ("draw", 4, None)
    assert noughts.solve("xxx/oo./...") == ("x", None, 0)
    assert noughts.solve("xo./.../...", distance=False, time=9).plies is None


def test_answers_keep_the_letters_of_a_game_that_o_began():
    assert noughts.solve(Position("oo./xx./...", to_move="o")) == ("o", 2, 1)


def test_what_is_not_proved_in_time_is_unknown():
    gomoku = Position(board="15,15,5")
    assert noughts.solve(gomoku, time=0.05) == ("unknown", None, None)
    assert set(noughts.move_values(gomoku, time=0.05).values()) == {("unknown", None)}
    assert noughts.review("h8", board="15,15,5", time=0.05)[0].mistake is None


def test_every_move_is_valued():
    values = noughts.move_values("xx./oo./...")
    assert values == {2: ("x", 1), 5: ("draw", None), 6: ("o", 2), 7: ("o", 2), 8: ("o", 2)}
    assert noughts.move_values("xx./oo./...", time=9) == values
    values.clear()
    assert len(noughts.move_values("xx./oo./...")) == 5


@pytest.mark.parametrize("game", ["a1 b1 b2", [0, 1, 4], ("a1", 1, "b2")])
def test_a_review_finds_the_mistake(game):
    review = noughts.review(game)
    assert [move.mistake for move in review] == [False, True, False]
    assert review[1][:7] == (2, "o", 1, "draw", "x", True, 4)
    assert review[1][7:-1] == (0.5, 0.0, "blunder", False, 4)
    assert (review[1].line[0], review[2].judgement, review[2].better) == (4, "good", None)


def test_a_review_estimates_what_it_cannot_prove():
    slip = noughts.review("h8 a1", board="15,15,5", time=0.1)[1]
    assert slip.estimate and slip.judgement != "good" and slip.chance_before > slip.chance_after


def test_an_analysis_keeps_proofs_and_estimates_apart():
    proved = noughts.analyse("xx./oo./...", top=2)
    assert (proved.winner, proved.chance, proved.estimate) == ("x", 1, False)
    assert proved.moves[0] == noughts.Candidate(2, "x", 1, False, [2])
    guessed = noughts.analyse(Position(board="15,15,5").play("h8"), time=0.1, threads=2)
    assert (guessed.winner, guessed.estimate, guessed.to_move) == ("unknown", True, "o")
    assert [0 < move.chance < 0.5 for move in guessed.moves] == [True] * 3


def test_a_level_is_a_name_or_a_number():
    at = Position(board="15,15,5").play("h8").play("i9").play("j8")
    moves = [noughts.computer_move(at, level, seed=3) for level in ("medium", 2, "5", 5)]
    assert (moves[0], moves[2]) == (moves[1], moves[3])


def test_the_levels_differ_in_strength():
    def mistakes(level):
        return noughts.grade(lambda it: noughts.computer_move(it, level, seed=1)).mistakes

    assert mistakes("easy") > mistakes("medium") > mistakes("hard") == 0


def test_the_computer_varies_its_moves_with_the_random_module():
    def openings():
        random.seed(0)
        return [noughts.computer_move(Position(), "easy") for _ in range(30)]

    assert openings() == openings()
    assert len(set(openings())) > 5


def test_the_examples_in_the_docs_are_right():
    root = Path(__file__).parents[2]
    results = [doctest.testmod(noughts)]
    for page in ["README.md", "docs/grading.md"]:
        text = (root / page).read_text(encoding="utf-8").replace("```", "")
        test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
        results.append(doctest.DocTestRunner().run(test))
    assert all(result.attempted and not result.failed for result in results)
