//! Yes-or-no questions about a position, and the order in which they get the searches' time.

use super::attack::{Attack, Progress, Root};
use super::dfpn::{Bits, Dfpn, Goal, Verdict};
use super::mate::{self, Mate};
use super::runtime::Rounds;
use crate::budget::{Budget, Unsolved};
use crate::{Cell, Player, Position};

/// Where another search is at work, df-pn's rounds are this many times shorter. Its nodes are slow
/// there, and it seldom answers first.
const BACK_SEAT: u64 = 4;

/// The attack's rounds are this many times longer on the question that looks likeliest to be
/// answered yes.
const FAVOURITES_SHARE: u64 = 16;

/// The same for the mate search.
const MATES_SHARE: u64 = 16;

/// The searches that help df-pn on large boards. Each is made when it is first needed.
#[derive(Default)]
pub struct Helpers {
    pub attack: Option<Attack>,
    mate: Option<Mate>,
}

impl Helpers {
    /// Its memory is some that df-pn has not used.
    pub fn attack<B: Bits>(&mut self, dfpn: &mut Dfpn<B>) -> &mut Attack {
        self.attack.get_or_insert_with(|| {
            Attack::new(dfpn.board(), dfpn.table.cede_memory(), dfpn.scheduler.threads())
        })
    }
}

/// Can this player force a win, with at most this many more marks if a number is given?
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub attacker: Player,
    pub within: Option<usize>,
}

/// The proven answer to some [`Question`]s.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// The attacker of the question whose answer is yes, if there is one.
    pub winner: Option<Player>,
    /// If the answer favours the side to move, a move that keeps it so. `None` then means any.
    pub key_move: Option<Cell>,
}

/// A question that has no answer yet.
#[derive(Clone, Copy)]
struct Inquiry<B> {
    attacker: Player,
    goal: Goal<B>,
    /// The attack's guess at what a win would still cost, or `None` if it is not to be tried.
    cost: Option<f32>,
}

impl<B: Bits> Inquiry<B> {
    fn new(dfpn: &Dfpn<B>, position: &Position, Question { attacker, within }: Question) -> Self {
        let goal = dfpn.goal(position, attacker, within);
        let is_open = goal.seeks_a_win() && Attack::suits(position.board());
        Self { attacker, goal, cost: (is_open && within.is_none()).then_some(0.0) }
    }
}

/// Works on the questions in turn until one is answered yes or all are answered no.
///
/// Df-pn can settle any of them, and the attack finds wins on large boards far sooner.
pub fn answer<B: Bits>(
    dfpn: &mut Dfpn<B>,
    helpers: &mut Helpers,
    position: &Position,
    questions: &[Question],
    budget: &Budget,
) -> Result<Answer, Unsolved> {
    if let [Question { attacker, within: Some(marks @ ..=mate::MOST_MARKS) }] = *questions
        && Attack::suits(position.board())
    {
        let mate = helpers.mate.get_or_insert_with(|| Mate::new(position.board()));
        return answer_in_time(dfpn, mate, position, attacker, marks, budget);
    }
    let mut open: Vec<Inquiry<B>> =
        questions.iter().map(|&question| Inquiry::new(dfpn, position, question)).collect();
    let (mut rounds, mut turn, mut defence) = (Rounds::default(), 0, None);
    while !open.is_empty() {
        budget.check()?;
        turn %= open.len();
        let (Inquiry { attacker, goal, cost }, nodes) = (open[turn], rounds.next_length());
        let own = if cost.is_some() { nodes / BACK_SEAT } else { nodes };
        if let Some(Verdict { attacker_wins, key_move }) = dfpn.round(&goal, own, budget) {
            if attacker_wins {
                return Ok(Answer { winner: Some(attacker), key_move });
            }
            defence = defence.or(key_move);
            open.remove(turn);
            continue;
        }
        if let Some(cost) = cost {
            let is_favourite = open.iter().filter_map(|it| it.cost).all(|it| it >= cost);
            let nodes = nodes * if is_favourite { FAVOURITES_SHARE } else { 1 };
            match helpers.attack(dfpn).round(Root::new(position, attacker), nodes, budget) {
                Progress::Won(key_move) => return Ok(Answer { winner: Some(attacker), key_move }),
                Progress::Costs(cost) => open[turn].cost = cost.is_finite().then_some(cost),
            }
        }
        turn += 1;
    }
    Ok(Answer { winner: None, key_move: defence })
}

/// The mate search is far quicker on an open board, and df-pn on one that is nearly full.
fn answer_in_time<B: Bits>(
    dfpn: &mut Dfpn<B>,
    mate: &mut Mate,
    position: &Position,
    attacker: Player,
    marks: usize,
    budget: &Budget,
) -> Result<Answer, Unsolved> {
    let mut rounds = Rounds::default();
    loop {
        budget.check()?;
        let nodes = rounds.next_length();
        if let Some(answer) = mate.round(position, attacker, marks, nodes * MATES_SHARE, budget) {
            return Ok(answer);
        }
        let goal = dfpn.goal(position, attacker, Some(marks));
        let own = nodes / BACK_SEAT;
        if let Some(Verdict { attacker_wins, key_move }) = dfpn.round(&goal, own, budget) {
            return Ok(Answer { winner: attacker_wins.then_some(attacker), key_move });
        }
    }
}

/// Whether the attack would be tried for either player.
pub fn is_wide_open<B: Bits>(dfpn: &Dfpn<B>, position: &Position) -> bool {
    let inquiry = |attacker| Inquiry::new(dfpn, position, Question { attacker, within: None });
    [Player::X, Player::O].into_iter().any(|attacker| inquiry(attacker).cost.is_some())
}
