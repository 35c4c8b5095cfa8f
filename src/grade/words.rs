//! A report in words, the same from every front end.

use std::fmt::{self, Display, Formatter};

use super::{Crash, IllegalReply, LosingGame, Mistake, Notation, Report};
use crate::notation::quote;
use crate::{Cell, Outcome};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let which = match (self.is_exhaustive, self.fails_from_the_start) {
            (true, _) => "all that there are",
            (_, true) => "the exam was stopped",
            _ => "a sample",
        };
        let width = self.positions.to_string().len();
        writeln!(f, "{}", self.verdict())?;
        if self.varies {
            writeln!(
                f,
                "It varies: asked again, it gave another reply. So another exam may differ."
            )?;
        }
        writeln!(f, "\n  Positions  {:>width$}  ({which})", self.positions)?;
        write!(f, "  Mistakes   {:>width$}\n  Illegal    {:>width$}", self.mistakes, self.illegal)?;
        if self.crashes > 0 {
            write!(f, "\n  Crashes    {:>width$}", self.crashes)?;
        }
        if self.unknown > 0 {
            write!(f, "\n  Unknown    {:>width$}  (not judged in time)", self.unknown)?;
        }
        self.write_matches(f)
    }
}

impl Report {
    fn verdict(&self) -> String {
        let kinds = [
            (self.mistakes, "makes mistakes"),
            (self.illegal, "gives illegal replies"),
            (self.crashes, "crashes"),
        ];
        let faults =
            Vec::from_iter(kinds.iter().filter(|it| it.0 > 0).map(|it| it.1)).join(" and ");
        match (&self.losing_game, self.reachable) {
            _ if faults.is_empty() => self.praise().to_owned(),
            _ if self.fails_from_the_start => {
                format!("The agent {faults} from the start: it made no legal move.")
            }
            (Some(_), _) => format!("The agent {faults}, and can be beaten."),
            (None, Some(0)) if self.unknown == 0 => format!(
                "The agent {faults}, but only in positions that its own play never reaches.\n\
                 No game from the empty board will show that."
            ),
            (None, Some(reached @ 1..)) => {
                format!("The agent {faults}. Its own play can reach {reached} of them.")
            }
            (None, _) => format!("The agent {faults}."),
        }
    }

    fn praise(&self) -> &'static str {
        match (self.is_exhaustive, self.varies) {
            _ if self.unknown > 0 => "No mistake in the moves that were judged.",
            (false, _) => "No mistake in this sample.",
            (true, true) => "No mistake in the replies that it gave this time.",
            (true, false) => "The agent is perfect: no move of its worsens the result.",
        }
    }

    fn write_matches(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.level() {
            None => return Ok(()),
            Some(0) => write!(f, "\n\nIn whole games it is below level 1.")?,
            Some(level) => write!(f, "\n\nIn whole games it matches level {level}.")?,
        }
        write!(f, "\n\n  Level  Won  Drawn  Lost")?;
        self.matches.iter().try_for_each(|it| {
            write!(
                f,
                "\n  {:>5}  {:>3}  {:>5}  {:>4}",
                it.level.number(),
                it.won,
                it.drawn,
                it.lost
            )
        })
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} crashed ({}).", self.position.turn(), self.cause)
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mover = self.position.turn();
        // An agent may think in names or in numbers.
        let (Notation { numbering, lettering }, board) = (self.notation, self.position.board());
        let both =
            |cell: Cell| format!("{} ({})", lettering.name(cell), numbering.number(board, cell));
        let verb = |outcome| match outcome {
            Outcome::Draw => "draws",
            Outcome::Won(winner) if winner == mover => "wins",
            Outcome::Won(_) => "loses",
        };
        let (played, best) = (both(self.played), both(self.best));
        let (after, before) = (verb(self.after), verb(self.before));
        write!(f, "{mover} played {played}, which {after}; {best} {before}.")
    }
}

impl Display for IllegalReply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} replied {}, but {}.", self.position.turn(), quote(&self.reply), self.cause)
    }
}

impl Display for LosingGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "The agent loses as {}:", self.agent)?;
        self.record.moves().iter().try_for_each(|&cell| write!(f, " {}", self.lettering.name(cell)))
    }
}
