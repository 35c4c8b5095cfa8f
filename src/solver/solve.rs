//! The solver that callers see. It turns what they ask into yes-or-no questions.

use std::cmp::Reverse;
use std::fmt;
use std::io::Write;

use super::attack::{Attack, Root};
use super::dfpn::{self, AnyDfpn, with_dfpn};
use super::proof::{Claim, ProofError, Writer};
use super::question::{self, Answer, Helpers, Question};
use super::stealing::steals_a_strategy;
use crate::budget::{Budget, Unsolved};
use crate::{Board, Cell, Outcome, Player, Position};

/// What best play makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// How the game ends.
    pub outcome: Outcome,
    /// A move that achieves it, or `None` if the game is over.
    pub best: Option<Cell>,
    /// Moves left when the winner hurries and the loser delays. Only
    /// [`Solver::solve_with_distance`] gives it, and never for a draw.
    pub plies: Option<usize>,
}

/// An exact solver for any board.
///
/// It remembers what it has proved about the board that it saw last, so keep one for related
/// positions. Its memory grows with the search, up to the limit.
pub struct Solver {
    memory_mb: usize,
    threads: usize,
    dfpn: Option<AnyDfpn>,
    helpers: Helpers,
}

impl Solver {
    /// The memory limit unless one is set, in megabytes.
    pub const DEFAULT_MEMORY_MB: usize = 1024;

    /// The most threads that a solver will use.
    pub const MAX_THREADS: usize = 256;

    /// A solver on one thread, with the default memory limit.
    pub fn new() -> Self {
        let helpers = Helpers::default();
        Self { memory_mb: Self::DEFAULT_MEMORY_MB, threads: 1, dfpn: None, helpers }
    }

    /// Sets the most memory to use. Too little never makes a result wrong, but can put it out of
    /// reach, or make its proof fail with [`ProofError::Forgotten`].
    ///
    /// A few megabytes are needed however low the limit is. If the system refuses memory below the
    /// limit, the search goes on with what it has.
    #[must_use]
    pub fn with_memory_mb(self, megabytes: usize) -> Self {
        Self { memory_mb: megabytes, threads: self.threads, ..Self::new() }
    }

    /// Sets the most threads to use, from 1 to [`MAX_THREADS`](Self::MAX_THREADS). Short searches
    /// use one, and no search uses more than fit in half of its memory.
    ///
    /// Outcomes and distances never depend on it. Which of several best moves is given may.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let threads = threads.clamp(1, Self::MAX_THREADS);
        Self { memory_mb: self.memory_mb, threads, ..Self::new() }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// How the game ends under best play.
    pub fn outcome(&mut self, position: &Position, budget: &Budget) -> Result<Outcome, Unsolved> {
        Ok(self.solve(position, budget)?.outcome)
    }

    /// How the game ends under best play, and a move that achieves it.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
        let Some(mover) = position.to_move() else {
            let outcome = position.outcome().expect("no one is to move only once the game is over");
            return Ok(Solution { outcome, best: None, plies: None });
        };
        let questions = [mover, mover.other()].map(|attacker| Question { attacker, within: None });
        let count = if steals_a_strategy(position, mover.other()) { 1 } else { 2 };
        let answer = self.answer(position, &questions[..count], budget)?;
        let outcome = answer.winner.map_or(Outcome::Draw, Outcome::Won);
        Ok(Solution {
            outcome,
            best: answer.key_move.or_else(|| natural_move(position)),
            plies: None,
        })
    }

    /// Like [`solve`](Self::solve), but the move wins soonest or loses latest, which costs more.
    pub fn solve_with_distance(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Solution, Unsolved> {
        let solution = self.solve(position, budget)?;
        let Some(winner) = solution.outcome.winner() else { return Ok(solution) };
        let Some(mover) = position.to_move() else {
            return Ok(Solution { plies: Some(0), ..solution });
        };
        let (mut marks, mut longest_defence) = (1, None);
        loop {
            let answer = self.answer(
                position,
                &[Question { attacker: winner, within: Some(marks) }],
                budget,
            )?;
            if answer.winner.is_some() {
                let key_move = if winner == mover { answer.key_move } else { longest_defence };
                let plies = 2 * marks - usize::from(winner == mover);
                return Ok(Solution {
                    best: key_move.or(solution.best),
                    plies: Some(plies),
                    ..solution
                });
            }
            (marks, longest_defence) = (marks + 1, answer.key_move);
        }
    }

    /// Solves `position`, and writes a proof of its outcome for `noughts-check` to verify.
    ///
    /// Nothing is written until the outcome is known. After an error, what was written is no proof.
    ///
    /// ```
    /// use noughts::solver::{Budget, Solver};
    ///
    /// let mut proof = Vec::new();
    /// Solver::new().write_proof(&"xo./.../...".parse()?, &Budget::unlimited(), &mut proof)?;
    /// assert!(proof.starts_with(b"noughts proof 1: xo./.../... k=3 to_move=x X wins\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_proof(
        &mut self,
        position: &Position,
        budget: &Budget,
        mut out: impl Write + Send,
    ) -> Result<Outcome, ProofError> {
        let outcome = self.outcome(position, budget)?;
        let mut writer = Writer::new(position, Claim::Plain(outcome), &mut out);
        // A line on the board speaks for itself.
        if position.outcome().and_then(Outcome::winner).is_none() {
            self.write_strategies(position, outcome, budget, &mut writer)?;
        }
        writer.finish(None)?;
        Ok(outcome)
    }

    /// Pairs of free cells with which `defender` stops the other side, whoever is to move.
    ///
    /// Every line that the other side could fill holds a pair, and no cell is in two. So `defender`
    /// has only to answer either cell of a pair with the other. There are no pairs if no line is
    /// left to stop. `None` says that no pairing was found, not that there is none.
    ///
    /// ```
    /// use noughts::solver::{Budget, Solver};
    /// use noughts::{Player, Position};
    ///
    /// let position = Position::new("5,5,5".parse()?);
    /// let pairs = Solver::new().pairing(&position, Player::O, &Budget::unlimited())?;
    /// assert_eq!(pairs.map(|pairs| pairs.len()), Some(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pairing(
        &mut self,
        position: &Position,
        defender: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<[Cell; 2]>>, Unsolved> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let (dfpn, _) = self.searches(position.board());
        with_dfpn!(dfpn, |dfpn| dfpn.pairing(position, defender.other(), budget))
    }

    /// Whether the move by `mover` that led to `next` is as good as `best`, which
    /// [`solve_with_distance`](Self::solve_with_distance) gave for the position before it.
    pub(crate) fn is_as_good(
        &mut self,
        best: Solution,
        mover: Player,
        next: &Position,
        budget: &Budget,
    ) -> Result<bool, Unsolved> {
        // A winner must be left able to finish one mark sooner, and a loser must not allow that.
        let one_sooner = best.plies.map(|plies| plies.div_ceil(2) - 1);
        let attacker = best.outcome.winner().unwrap_or(mover.other());
        Ok(self.can_win(next, attacker, one_sooner, budget)? == (attacker == mover))
    }

    /// Whether `attacker` can force a win, with at most `within` more marks if that is given.
    pub(crate) fn can_win(
        &mut self,
        position: &Position,
        attacker: Player,
        within: Option<usize>,
        budget: &Budget,
    ) -> Result<bool, Unsolved> {
        match position.outcome() {
            Some(outcome) => Ok(outcome == Outcome::Won(attacker)),
            None => Ok(self
                .answer(position, &[Question { attacker, within }], budget)?
                .winner
                .is_some()),
        }
    }

    /// Where the side to move can stop the other from winning with `marks` more, a move that does.
    /// `None` means any.
    pub(crate) fn defence(
        &mut self,
        position: &Position,
        marks: usize,
        budget: &Budget,
    ) -> Result<Option<Cell>, Unsolved> {
        let question = Question { attacker: position.turn().other(), within: Some(marks) };
        Ok(self.answer(position, &[question], budget)?.key_move)
    }

    /// The part of a budget to spend on a proof before the engine has its turn. It is this `share`,
    /// unless only a win could be proved. The engine sees those sooner.
    pub(crate) fn first_look(
        &mut self,
        position: &Position,
        share: f32,
        budget: &Budget,
    ) -> Budget {
        const SHARE_IF_WIDE_OPEN: f32 = 0.03;

        let is_wide_open = position.outcome().is_none() && self.is_wide_open(position);
        budget.share(if is_wide_open { SHARE_IF_WIDE_OPEN } else { share })
    }

    /// Whether only a win could be proved here: the board is large and no pairing is in sight.
    pub(crate) fn is_wide_open(&mut self, position: &Position) -> bool {
        let (dfpn, _) = self.searches(position.board());
        with_dfpn!(dfpn, |dfpn| question::is_wide_open(dfpn, position))
    }

    fn answer(
        &mut self,
        position: &Position,
        questions: &[Question],
        budget: &Budget,
    ) -> Result<Answer, Unsolved> {
        let (dfpn, helpers) = self.searches(position.board());
        with_dfpn!(dfpn, |dfpn| question::answer(dfpn, helpers, position, questions, budget))
    }

    /// Writes the strategies that bring about `outcome`, which is the value of `position`.
    fn write_strategies(
        &mut self,
        position: &Position,
        outcome: Outcome,
        budget: &Budget,
        writer: &mut Writer,
    ) -> Result<(), ProofError> {
        let (dfpn, Helpers { attack, .. }) = self.searches(position.board());
        if let (Some(attack), Some(winner)) = (attack, outcome.winner())
            && let Some(written) =
                attack.write_strategy(Root::new(position, winner), budget, writer)
        {
            return written.map(drop);
        }
        let heroes = outcome.winner().map_or(vec![Player::X, Player::O], |winner| vec![winner]);
        with_dfpn!(dfpn, |dfpn| {
            dfpn.table.forget_written();
            heroes.into_iter().try_for_each(|hero| {
                let attacker = outcome.winner().unwrap_or(hero.other());
                let (mut goal, mut mover) = (dfpn.goal(position, attacker, None), position.turn());
                if steals_a_strategy(position, attacker) {
                    (goal, mover) = (goal.passed(), attacker);
                }
                dfpn::write_strategy(dfpn, goal, hero, hero == mover, budget, writer)
            })
        })
    }

    pub(super) fn attack(&mut self, board: Board) -> &mut Attack {
        let (dfpn, helpers) = self.searches(board);
        with_dfpn!(dfpn, |dfpn| helpers.attack(dfpn))
    }

    /// The searches for `board`, which are new unless it is the one that was seen last.
    pub(super) fn searches(&mut self, board: Board) -> (&mut AnyDfpn, &mut Helpers) {
        /// What the program is allowed beside the table and the further threads.
        const OVERHEAD_MB: usize = 8;

        if self.dfpn.as_ref().is_some_and(|any| with_dfpn!(any, |dfpn| dfpn.board() != board)) {
            (self.dfpn, self.helpers) = (None, Helpers::default());
        }
        let bytes = self.memory_mb.saturating_sub(OVERHEAD_MB).saturating_mul(1 << 20);
        let dfpn = self.dfpn.get_or_insert_with(|| AnyDfpn::new(board, bytes, self.threads));
        (dfpn, &mut self.helpers)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("memory_mb", &self.memory_mb)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// The move for when all lead to the same outcome: the one that spoils the other side's longest
/// run, which is a block if there is one to make. Of those, the nearest to the centre.
pub(super) fn natural_move(position: &Position) -> Option<Cell> {
    let (other, board) = (position.to_move()?.other(), position.board());
    let off_centre = |cell: Cell| {
        (2 * cell.row() + 1).abs_diff(board.height())
            + (2 * cell.column() + 1).abs_diff(board.width())
    };
    position
        .legal_moves()
        .min_by_key(|&cell| (Reverse(position.longest_run(other, cell)), off_centre(cell)))
}
