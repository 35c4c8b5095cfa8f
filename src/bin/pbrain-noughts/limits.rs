//! What INFO has said about time, memory and rules. To pass a limit loses the game.

use std::collections::BTreeMap;
use std::time::Duration;

use noughts::solver::Budget;

use crate::game::Checked;

/// The time for a move if nothing limits it.
const USUAL_TURN: Duration = Duration::from_secs(1);
/// Kept back from each move, for the pipes and for a busy machine.
const SAFETY: Duration = Duration::from_millis(25);
/// A move gets this part of the match time that is left.
const MOVES_TO_PLAN_FOR: u32 = 16;

/// The memory for the searches if nothing limits it.
const MOST_MEGABYTES: usize = 1024;
/// What the program takes beside its searches.
const OVERHEAD_MEGABYTES: usize = 8;

#[derive(Default)]
pub struct Limits {
    turn: Option<Duration>,
    /// Zero is no limit.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    nodes: Option<u64>,
    bytes: Option<u64>,
    /// By key. INFO is never answered, so they wait until a move is asked for.
    complaints: BTreeMap<String, String>,
}

impl Limits {
    /// Keys that mean nothing here are ignored, as the protocol asks.
    pub fn set(&mut self, key: &str, value: &str) {
        // Only the time left can be negative, and it is then as good as none.
        let number = value.parse::<i128>().map(|it| it.clamp(0, u64::MAX.into()) as u64).ok();
        let (time, limit) = (number.map(Duration::from_millis), number.filter(|&it| it > 0));
        match key {
            "timeout_turn" => self.turn = time,
            "timeout_match" => (self.whole_match, self.left) = (time, time),
            "time_left" => self.left = time,
            "max_node" => self.nodes = limit,
            "max_memory" => self.bytes = limit,
            "rule" => {}
            _ => return,
        }
        let complaint = match number {
            None => format!("INFO {key} takes a whole number"),
            Some(rule @ 1..) if key == "rule" => format!(
                "noughts plays only free-style gomoku, where five or more in a row win. \
                 That is rule 0, and this is rule {rule}"
            ),
            Some(_) => return drop(self.complaints.remove(key)),
        };
        self.complaints.insert(key.into(), complaint);
    }

    pub fn start_game(&mut self) {
        self.left = self.whole_match;
    }

    /// Not every program says how much time is left.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// The part of `budget` that a move may take, starting now.
    pub fn for_a_move(&self, budget: &Budget) -> Checked<Budget> {
        if let Some(complaint) = self.complaints.values().next() {
            return Err(complaint.clone());
        }
        let budget = self.nodes.map_or(budget.clone(), |nodes| budget.within_nodes(nodes));
        Ok(self.time_to_think().map_or(budget.clone(), |time| budget.within(time)))
    }

    fn time_to_think(&self) -> Option<Duration> {
        let left = self.left.filter(|_| self.whole_match != Some(Duration::ZERO));
        let allowed = self.turn.into_iter().chain(left.map(|left| left / MOVES_TO_PLAN_FOR)).min();
        let safe = allowed.map(|time| (time - time / 32).saturating_sub(SAFETY));
        safe.or(self.nodes.is_none().then_some(USUAL_TURN))
    }

    pub fn megabytes(&self) -> usize {
        let allowed = self.bytes.and_then(|bytes| usize::try_from(bytes >> 20).ok());
        allowed.unwrap_or(usize::MAX).saturating_sub(OVERHEAD_MEGABYTES).min(MOST_MEGABYTES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(settings: &[(&str, &str)]) -> Limits {
        let mut limits = Limits::default();
        settings.iter().for_each(|(key, value)| limits.set(key, value));
        limits
    }

    fn milliseconds(settings: &[(&str, &str)]) -> Option<u128> {
        limits(settings).time_to_think().map(|time| time.as_millis())
    }

    #[test]
    fn a_move_keeps_within_the_tighter_limit() {
        assert_eq!(milliseconds(&[]), Some(1000));
        assert_eq!(milliseconds(&[("timeout_turn", "3200")]), Some(3075));
        assert_eq!(milliseconds(&[("timeout_turn", "3200"), ("timeout_match", "5120")]), Some(285));
        assert_eq!(milliseconds(&[("timeout_turn", "0")]), Some(0));
        assert_eq!(milliseconds(&[("timeout_match", "9000"), ("time_left", "-40")]), Some(0));
    }

    #[test]
    fn zero_is_no_limit_on_the_match_or_the_memory() {
        let settings = [("timeout_turn", "3200"), ("timeout_match", "0"), ("time_left", "0")];
        assert_eq!(milliseconds(&settings), Some(3075));
        assert_eq!(milliseconds(&[("timeout_match", "0"), ("max_node", "500")]), None);
        assert_eq!(limits(&[("max_memory", "0")]).megabytes(), MOST_MEGABYTES);
        assert_eq!(limits(&[("max_memory", "73400320")]).megabytes(), 62);
    }

    #[test]
    fn the_match_time_lasts_without_time_left_and_is_new_for_each_game() {
        let (mut limits, whole) = (limits(&[("timeout_match", "10000")]), Duration::from_secs(10));
        let (first, mut total) = (limits.time_to_think(), Duration::ZERO);
        for _ in 0..200 {
            let time = limits.time_to_think().unwrap() + Duration::from_millis(1);
            limits.spend(time);
            total += time;
        }
        assert!(total < whole && total > whole / 2, "{total:?}");
        limits.start_game();
        assert_eq!(limits.time_to_think(), first);
    }
}
