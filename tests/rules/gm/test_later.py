"""Rulings that are given while a question waits."""

from tests.table import Table

ASKED = "skip tac; rolls tac table; torpedoes raider; expect question dice"


def test_it_takes_effect_when_the_move_is_over_and_is_undone_with_the_answer():
    Table().play(f"""
        {ASKED}; refuse set raider.hull 7; later set raider.hull 7; later add scout; expect raider.hull 45
        answer 1; expect raider.hull 7; expect scout.status active; expect turn eng
        undo; expect raider.hull 45; undo; undo; answer 1; expect raider.hull 45
    """)


def test_with_no_question_it_takes_effect_at_once():
    Table().play("later set raider.hull 7; expect raider.hull 7")


def test_only_the_gm_leaves_only_a_sound_ruling():
    table = Table()
    table.play(f"{ASKED}; refuse later pass; refuse later damage nobody 3; refuse later; refuse later answer 1")
    table.as_players().play("refuse later set raider.hull 7")


def test_one_that_no_longer_fits_is_dropped_and_the_answer_stands():
    told = Table().play(f"{ASKED}; later remove shuttle; later damage shuttle 3; later set raider.hull x; answer 1")
    assert told.count("is dropped") == 2
    assert "eng's turn" in told


def test_a_number_that_has_moved_to_another_effect_ends_neither():
    table = Table()
    table.play(f"dice 9; brilliance; skip hel; dice 20; evade; {ASKED}; later lift 1; later lift 1")
    told = table.play("answer 1")
    assert "stands for another" in told
    assert [each.kind for each in table.game.world.effects] == ["evasion"]


def test_it_may_ask_a_question_of_its_own():
    Table().play(f"""
        rolls all table; {ASKED}; later section resolute; answer 1; expect question dice
        refuse answer 7; answer 4; expect resolute.damage.warp 1
    """)
