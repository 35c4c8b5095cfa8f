//! What a page should show after each press, by the rules and the computer's playbook.

use noughts::opponent::Level;
use noughts::page::Playbook;
use noughts::{Cell, Position};

#[derive(Clone)]
pub struct Game {
    /// Every board that Undo leads back to, and then the one in view.
    boards: Vec<Position>,
    computer: Option<Playbook>,
}

impl Game {
    pub fn for_two(start: Position) -> Self {
        Self { boards: vec![start], computer: None }
    }

    pub fn against(start: Position, level: Level, seed: u64) -> Self {
        Self { computer: Playbook::new(start.board(), level, seed), boards: vec![start] }
    }

    /// There is no way back from here but New game.
    pub fn computer_first(self) -> Self {
        Self { boards: vec![self.answered(self.boards[0].clone())], ..self }
    }

    pub fn position(&self) -> &Position {
        self.boards.last().unwrap()
    }

    pub fn has_begun(&self) -> bool {
        self.boards.len() > 1
    }

    pub fn restarted(&self) -> Self {
        Self { boards: self.boards[..1].to_vec(), ..self.clone() }
    }

    /// After a press of Undo or a cell. One that the rules forbid changes nothing.
    pub fn after(&self, name: &str) -> Self {
        let mut next = self.clone();
        if name == "Undo" {
            next.boards.pop_if(|_| self.has_begun());
        } else if let Ok(position) = self.position().play(name.parse::<Cell>().unwrap()) {
            next.boards.push(self.answered(position));
        }
        next
    }

    fn answered(&self, position: Position) -> Position {
        let reply = self.computer.as_ref().and_then(|it| it.reply(&position));
        reply.map_or(position.clone(), |cell| position.play(cell).unwrap())
    }
}
