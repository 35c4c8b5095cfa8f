//! For each rule, a false claim whose proof is right but for one misuse of that rule.

use crate::minimax::Minimax;
use crate::{check, read_claim};

/// The lines of `steps` are parted by semicolons.
#[track_caller]
fn refused(claim: &str, steps: &str, reason: &str) {
    let (position, result) = read_claim(claim).unwrap();
    assert_ne!(Minimax::default().value(&position).0.to_string(), result, "the claim is true");
    let proof = format!("noughts proof 1: {claim}\n{}\nend\n", steps.replace(';', "\n"));
    let complaint = check(proof).unwrap_err();
    assert!(complaint.contains(reason), "{complaint}");
}

mod claims {
    use super::refused;

    #[test]
    fn the_game_is_already_lost() {
        refused("xxx/oo./... k=3 to_move=o O wins", "o wins", "o has already lost");
    }

    #[test]
    fn a_draw_is_shown_for_one_side_only() {
        refused("... k=2 to_move=x Draw", "x b1 pairs", "the strategy for o should start");
    }
}

mod moves {
    use super::refused;

    #[test]
    fn the_hero_moves_out_of_turn() {
        refused("xx./oo./... k=3 to_move=o X wins", "x wins", "not x's turn");
    }

    #[test]
    fn the_hero_plays_on_a_mark() {
        refused("x../.o./... k=3 to_move=x X wins", "x wins a1", "a1 is not free");
    }

    #[test]
    fn play_goes_on_after_the_rival_has_won() {
        refused("oo../.xx. k=3 to_move=o X wins", "x - (; c1 wins; )", "the rival wins at c1");
    }

    #[test]
    fn a_full_board_is_taken_for_a_win() {
        refused("xo. k=3 to_move=x X wins", "x c1 (; )", "the game is drawn");
    }
}

mod forcing_sequences {
    use super::refused;

    #[test]
    fn a_move_threatens_nothing() {
        refused(".../.../... k=3 to_move=x X wins", "x wins a1 b1", "a1 is no threat");
    }

    #[test]
    fn the_rival_would_win_instead_of_blocking() {
        refused(".x..x/.oo.. k=3 to_move=x X wins", "x wins c1", "the rival wins at once");
    }

    #[test]
    fn the_last_threat_is_blocked() {
        refused("x../.o./... k=3 to_move=x X wins", "x wins b1", "no winning move");
    }

    #[test]
    fn a_move_left_out_of_the_list_breaks_the_sequence() {
        refused("xx./.o./... k=3 to_move=o X wins", "x - (; )", "c1 is not answered");
    }
}

mod pairings {
    use super::refused;

    #[test]
    fn a_pairing_is_taken_for_a_win() {
        refused("..... k=5 to_move=x X wins", "x - pairs a1 b1", "cannot prove a win");
    }

    #[test]
    fn a_line_has_no_pair() {
        refused("... k=2 to_move=x Draw", "x b1 pairs; o - pairs a1 b1", "b1 to c1 holds no pair");
    }

    #[test]
    fn a_cell_is_in_two_pairs() {
        refused("... k=2 to_move=x Draw", "x b1 pairs; o - pairs a1 b1 b1 c1", "a1 to b1 holds no");
    }

    #[test]
    fn a_pair_has_a_mark_in_it() {
        refused(".x..o k=3 to_move=x Draw", "x wins c1; o - pairs b1 c1", "holds no pair");
    }

    #[test]
    fn a_pair_is_only_half_in_its_line() {
        refused(".x..o. k=3 to_move=x Draw", "x wins c1; o - pairs c1 f1", "holds no pair");
    }
}

mod transpositions {
    use super::refused;

    #[test]
    fn a_list_rests_on_itself() {
        refused("xo.. k=4 to_move=o X wins", "x - (; c1 - seen; )", "no closed list");
    }

    #[test]
    fn a_strategy_is_stolen_on_a_board_that_is_not_empty() {
        let steps = "x - (; c1 d1 pairs; d1 c1 pairs; ); o - seen";
        refused(".x..o k=3 to_move=x Draw", steps, "no closed list");
    }
}

mod moves_left_out {
    use super::refused;

    #[test]
    fn the_weaker_move_is_said_to_dominate() {
        refused(
            "... k=2 to_move=x Draw",
            "x b1 pairs; o - (; a1 b1 pairs; )",
            "b1 is not answered",
        );
    }

    #[test]
    fn a_position_with_no_symmetry_is_mirrored() {
        refused(".x...o k=3 to_move=x Draw", "x wins c1; o - (; d1 c1 pairs; )", "is not answered");
    }

    #[test]
    fn dead_cells_are_left_out_when_no_move_is_answered() {
        refused("xo.. k=4 to_move=o X wins", "x - (; )", "c1 is not answered");
    }
}

mod shared_answers {
    use super::refused;

    /// X wins by c1, and i1 is on no open line.
    const FORK: &str = ".x..xoox.o k=3 to_move=x Draw";

    #[test]
    fn the_hero_plays_where_the_rival_has() {
        refused("... k=2 to_move=x Draw", "x b1 pairs; o - (; * b1 pairs; )", "b1 is not answered");
    }

    #[test]
    fn the_answer_to_a_weak_move_is_shared_with_the_strong_one() {
        let steps = "x b1 pairs; o - (; a1* b1 pairs; )";
        refused("... k=2 to_move=x Draw", steps, "b1 is not answered");
    }

    #[test]
    fn the_only_winning_cell_is_taken() {
        refused("xx./.o./... k=3 to_move=o X wins", "x - (; * wins; )", "c1 is not answered");
    }

    #[test]
    fn the_move_is_a_threat_that_breaks_the_sequence() {
        let steps = "x wins c1; o - (; * wins c2; a1 c1 pairs c2 d2; d1 c1 pairs; c2 c1 pairs; )";
        refused(".x../.o.. k=3 to_move=x Draw", steps, "c1 is not answered");
    }

    #[test]
    fn the_move_wins_at_once() {
        refused("oo../.xx. k=3 to_move=o X wins", "x - (; * wins; )", "c1 is not answered");
    }

    #[test]
    fn every_pairing_needs_the_cell() {
        let steps = "x wins c1; o - (; * a1 pairs c1 d1 or; pairs d1 c1; )";
        refused(FORK, steps, "is not answered");
    }

    #[test]
    fn a_cell_that_dominates_is_taken() {
        refused(
            FORK,
            "x wins c1; o - (; * a1 (; c1 d1 pairs; ); a1 c1 pairs; )",
            "is not answered",
        );
    }

    #[test]
    fn a_list_is_reused_for_more_than_it_tolerates() {
        let steps = "x wins c1; o - (; i1 a1 (; c1 d1 pairs; ); * a1 seen; a1 c1 pairs; )";
        refused(FORK, steps, "is not answered");
    }

    #[test]
    fn the_move_spoils_a_symmetry() {
        let steps = "x wins d1; o - (; * e1 (; d1 b1 pairs; ); )";
        refused("o.x../ox.ox k=3 to_move=x Draw", steps, "is not answered");
    }
}
