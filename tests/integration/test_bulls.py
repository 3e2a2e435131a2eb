import json

import pytest

from ruzzle.companions.bulls import Game

FIRST = "--strategy=first-consistent"


def test_score(ruzzle):
    result = ruzzle("bulls", "score", 1234, 1111, "--repeats", "--format=json")
    assert json.loads(result.stdout) == {"bulls": 1, "cows": 0}


@pytest.mark.parametrize(
    ("answers", "status", "guess", "candidates"),
    [(["1234=0,4"], 0, "2143", 9), (["1234=0,4", "1256=0,3"], 1, None, 0)],
)
def test_next(ruzzle, answers, status, guess, candidates):
    result = ruzzle("bulls", "next", *answers, FIRST, "--format=json")
    assert result.returncode == status
    assert json.loads(result.stdout) == {"guess": guess, "candidates": candidates}


def test_all_bulls_end_the_game(ruzzle):
    assert ruzzle("bulls", "next", "1234=4,0").stdout == "The game is over: the code is 1234.\n"


def test_a_sample_is_owned_up_to(ruzzle):
    result = ruzzle("bulls", "next", "0123=0,1", "--digits=0123456789", "--time-limit=1e-9")
    assert result.returncode == 0
    assert "only a sample" in result.stderr


def test_evaluate(ruzzle):
    data = json.loads(ruzzle("bulls", "evaluate", FIRST, "--order=sets", "--format=json").stdout)
    assert (data["total"], data["worst"], data["answers"], data["lower_bound"]) == (1502, 6, 11, 3)
    assert sum(data["spread"].values()) == 360


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["next", "1234"], "GUESS=BULLS,COWS"),
        (["next", "--strategy=knuth"], "unknown strategy 'knuth'"),
        (["play", "--length=9", "--repeats"], "5,000,000"),
    ],
)
def test_bad_input(ruzzle, arguments, message):
    result = ruzzle("bulls", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_an_endless_strategy_is_stopped(ruzzle, tmp_path):
    (tmp_path / "mine.py").write_text("def next_guess(codes, clues):\n    while True: pass\n")
    result = ruzzle("bulls", "next", "--strategy=mine.py", "--time-limit=0.3")
    assert result.returncode == 2
    assert "Still running after 0.3 s" in result.stderr


def test_the_computer_asks_again_and_takes_a_correction(ruzzle):
    lines = ["what", "", "5,0", "0,4", "3,0", "6543=1,1", "1234=0,3", "4,0"]
    result = ruzzle("bulls", "play", FIRST, "--format=plain", stdin="\r\n".join(lines))
    assert (result.returncode, result.stdout.split()) == (0, ["1234", "2143", "2145"])
    for said in (
        "'what' is not an answer",
        "cannot have 5 bulls",
        "1234=0,4 and 2143=3,0 contradict each other",
        "I have not guessed '6543'",
        "Your code is 2145, found in 3 guesses",
    ):
        assert said in result.stderr


def test_a_win_that_belies_an_earlier_answer_ends_the_game_and_says_so(ruzzle):
    result = ruzzle("bulls", "play", FIRST, stdin="0,4\n2,2\n1234=4,0\n")
    assert result.returncode == 0
    assert "2143=2,2 was wrong: that guess has 0 bulls and 4 cows" in result.stderr


def test_the_player_guesses_and_an_illegal_guess_does_not_count(ruzzle):
    secret = Game().random_code(7)
    lines = ["1123", secret[::-1], " ".join(secret)]
    result = ruzzle("bulls", "play", "--guesser=me", "--seed=7", stdin="\n".join(lines))
    assert "it repeats 1" in result.stderr
    assert result.stdout.splitlines() == [
        "0 bulls and 4 cows.",
        "4 bulls and 0 cows.",
        f"My code is {secret}, found in 2 guesses.",
    ]


@pytest.mark.parametrize(
    ("guesser", "stdin", "said"), [("computer", "", "Stopped"), ("me", "Quit\n", "The code was")]
)
def test_an_unfinished_game_is_a_negative_answer(ruzzle, guesser, stdin, said):
    result = ruzzle("bulls", "play", "--guesser", guesser, stdin=stdin)
    assert result.returncode == 1
    assert said in result.stderr
