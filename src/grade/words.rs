//! A report in words, the same from every front end.

use std::fmt::{self, Display, Formatter};

use super::{IllegalReply, LosingGame, Mistake, Notation, Report};
use crate::notation::quote;
use crate::{Cell, Outcome};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let which = if self.reachable.is_some() { "all that there are" } else { "a sample" };
        let width = self.positions.to_string().len();
        writeln!(f, "{}\n", self.verdict())?;
        writeln!(f, "  Positions  {:>width$}  ({which})", self.positions)?;
        write!(f, "  Mistakes   {:>width$}\n  Illegal    {:>width$}", self.mistakes, self.illegal)?;
        if self.unknown > 0 {
            write!(f, "\n  Unknown    {:>width$}  (not judged in time)", self.unknown)?;
        }
        Ok(())
    }
}

impl Report {
    fn verdict(&self) -> String {
        let faults = match (self.mistakes, self.illegal) {
            (0, 0) if self.unknown > 0 => {
                return "No mistake in the moves that were judged.".into();
            }
            (0, 0) if self.reachable.is_none() => return "No mistake in this sample.".into(),
            (0, 0) => return "The agent is perfect: no move of its worsens the result.".into(),
            (_, 0) => "makes mistakes",
            (0, _) => "gives illegal replies",
            (_, _) => "makes mistakes and gives illegal replies",
        };
        match (&self.losing_game, self.reachable) {
            (Some(_), _) => format!("The agent {faults}, and can be beaten."),
            (None, Some(0)) if self.unknown == 0 => format!(
                "The agent {faults}, but only in positions that its own play never reaches.\n\
                 No game from the empty board will show that."
            ),
            (None, Some(reached @ 1..)) => {
                format!("The agent {faults}. Its own play can reach {reached} of them.")
            }
            (None, _) => format!("The agent {faults}. No game was found that beats it."),
        }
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
