//! Yes-or-no questions about a position, and the order in which they get the searches' time.

use super::attack::{self, Attack, Progress};
use super::bitboard::{Bits, Wide};
use super::dfpn::Tuning;
use super::driver::Driver;
use super::node::{NO_LIMIT, Node};
use super::proof::{self, ProofError, ProofText};
use super::prune::Pairing;
use super::{Budget, Unsolved};
use crate::{Board, Cell, Outcome, Player, Position};

/// Can this player force a win, with at most this many more marks if a number is given?
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub attacker: Player,
    pub within: Option<usize>,
}

/// The proven answer to some [`Question`]s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// The attacker of the question whose answer is yes, if there is one.
    pub winner: Option<Player>,
    /// If the answer favours the side to move, a move that keeps it so. `None` then means any.
    pub key_move: Option<Cell>,
}

/// The searches for one board, whatever the size of their sets.
pub(super) trait Prover: Send + Sync {
    fn board(&self) -> Board;

    /// Works on the questions in turn until one is answered yes or all are answered no.
    fn answer(
        &mut self,
        position: &Position,
        questions: &[Question],
        budget: &Budget,
    ) -> Result<Answer, Unsolved>;

    /// Whether the attack would be tried for either player.
    fn is_wide_open(&self, position: &Position) -> bool;

    /// Pairs that stop `attacker`, if some are found.
    fn pairing(
        &self,
        position: &Position,
        attacker: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<[Cell; 2]>>, Unsolved>;

    /// Writes the strategies that bring about `outcome`, which is the value of `position`.
    fn write_strategies(
        &mut self,
        position: &Position,
        outcome: Outcome,
        budget: &Budget,
        text: &mut ProofText,
    ) -> Result<(), ProofError>;
}

/// The searches with the smallest sets that hold the board.
pub(super) fn for_board(board: Board, bytes: usize, threads: usize) -> Box<dyn Prover> {
    match board.cell_count() {
        ..=64 => Box::new(Searches::<u64>::new(board, bytes, threads)),
        65..=128 => Box::new(Searches::<Wide<2>>::new(board, bytes, threads)),
        129..=256 => Box::new(Searches::<Wide<4>>::new(board, bytes, threads)),
        257..=512 => Box::new(Searches::<Wide<8>>::new(board, bytes, threads)),
        _ => Box::new(Searches::<Wide<64>>::new(board, bytes, threads)),
    }
}

/// Whether `attacker` moves second on an empty board. It then cannot force a win: if it could, the
/// first player would pass, and win in the same way. This is called strategy stealing.
pub(super) fn steals_a_strategy(position: &Position, attacker: Player) -> bool {
    position.ply() == 0 && position.turn() != attacker
}

/// A question that has no answer yet.
#[derive(Clone, Copy)]
struct Inquiry<B> {
    attacker: Player,
    root: Node<B>,
    tuning: Tuning<'static>,
    /// The attack's guess at what a win would still cost, or `None` if it is not to be tried.
    cost: Option<f32>,
}

impl<B: Bits> Inquiry<B> {
    fn new(
        driver: &Driver<B>,
        position: &Position,
        Question { attacker, within }: Question,
    ) -> Self {
        let geometry = driver.geometry();
        let moves_left = within.and_then(|moves| u16::try_from(moves).ok()).unwrap_or(NO_LIMIT);
        let root = Node::new(geometry, position, attacker, moves_left);
        let tuning = Tuning::suited_to(geometry, &root);
        let is_open = matches!(tuning, Tuning::ForAWin) && attack::suits(geometry.board);
        Self { attacker, root, tuning, cost: (is_open && within.is_none()).then_some(0.0) }
    }
}

/// Df-pn, which can settle any question, and the attack, which finds wins on large boards far sooner.
pub(super) struct Searches<B: Bits> {
    pub driver: Driver<B>,
    /// It is made when it is first needed, from memory that df-pn has not used.
    pub attack: Option<Attack>,
}

impl<B: Bits> Searches<B> {
    fn new(board: Board, bytes: usize, threads: usize) -> Self {
        Self { driver: Driver::new(board, bytes, threads), attack: None }
    }

    fn attack(&mut self, position: &Position) -> &mut Attack {
        let driver = &mut self.driver;
        self.attack.get_or_insert_with(|| {
            Attack::new(position, driver.table_mut().cede_room(), driver.threads())
        })
    }
}

/// How many nodes the attack gets for each of df-pn's, on the question that looks likeliest to be
/// answered yes. On the other, they get the same.
const FAVOURITES_SHARE: u64 = 16;

impl<B: Bits> Prover for Searches<B> {
    fn board(&self) -> Board {
        self.driver.geometry().board
    }

    fn answer(
        &mut self,
        position: &Position,
        questions: &[Question],
        budget: &Budget,
    ) -> Result<Answer, Unsolved> {
        let mut open: Vec<Inquiry<B>> = questions
            .iter()
            .map(|&question| Inquiry::new(&self.driver, position, question))
            .collect();
        let (mut spent, mut turn, mut defence) = (0, 0, None);
        while !open.is_empty() {
            budget.check()?;
            turn %= open.len();
            let (Inquiry { attacker, root, tuning, cost }, before) = (open[turn], spent);
            let Some(finding) = self.driver.round(&root, tuning, &mut spent, budget) else {
                if let Some(cost) = cost {
                    let is_favourite = open.iter().filter_map(|it| it.cost).all(|it| it >= cost);
                    let nodes = (spent - before) * if is_favourite { FAVOURITES_SHARE } else { 1 };
                    match self.attack(position).round(position, attacker, nodes, budget) {
                        Progress::Won(key_move) => {
                            return Ok(Answer { winner: Some(attacker), key_move });
                        }
                        Progress::Costs(cost) => {
                            open[turn].cost = cost.is_finite().then_some(cost);
                        }
                    }
                }
                turn += 1;
                continue;
            };
            let key_move = finding.moves.first().map(|cell| self.board().cell_at(cell));
            if finding.numbers.verdict() == Some(root.terms.attacker_to_move) {
                return Ok(Answer { winner: Some(attacker), key_move });
            }
            defence = defence.or(key_move);
            open.remove(turn);
        }
        Ok(Answer { winner: None, key_move: defence })
    }

    fn is_wide_open(&self, position: &Position) -> bool {
        let inquiry =
            |attacker| Inquiry::new(&self.driver, position, Question { attacker, within: None });
        [Player::X, Player::O].into_iter().any(|attacker| inquiry(attacker).cost.is_some())
    }

    fn pairing(
        &self,
        position: &Position,
        attacker: Player,
        budget: &Budget,
    ) -> Result<Option<Vec<[Cell; 2]>>, Unsolved> {
        let (geometry, board) = (self.driver.geometry(), self.board());
        let node = Node::new(geometry, position, attacker, NO_LIMIT);
        Driver::<B>::with_stack(|| {
            let mut pairing = Pairing::new();
            let holds = pairing.deficiency(geometry, &node, budget)? == 0;
            Ok(holds.then(|| {
                pairing.pairs().map(|pair| pair.map(|cell| board.cell_at(cell))).collect()
            }))
        })
    }

    fn write_strategies(
        &mut self,
        position: &Position,
        outcome: Outcome,
        budget: &Budget,
        text: &mut ProofText,
    ) -> Result<(), ProofError> {
        if let (Some(attack), Some(winner)) = (&mut self.attack, outcome.winner())
            && attack.has_won(position, winner)
        {
            text.hero(winner);
            return attack.write(position, winner, budget, text);
        }
        let driver = &mut self.driver;
        driver.table_mut().forget_written();
        let heroes = outcome.winner().map_or(vec![Player::X, Player::O], |winner| vec![winner]);
        for hero in heroes {
            let attacker = outcome.winner().unwrap_or(hero.other());
            let mut root = Node::new(driver.geometry(), position, attacker, NO_LIMIT);
            if steals_a_strategy(position, attacker) {
                root = root.passed();
            }
            text.hero(hero);
            Driver::<B>::with_stack(|| {
                proof::write_strategy(driver, &root, hero == attacker, budget, text)
            })?;
        }
        Ok(())
    }
}
