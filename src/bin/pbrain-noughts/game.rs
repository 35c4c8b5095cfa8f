//! The stones on the board, as the protocol names them: `x,y` is a column and a row, from 0.

use noughts::{Board, Cell, Position};

/// An error is what follows ERROR in the reply.
pub type Checked<T> = Result<T, String>;

pub const GAME_OVER: &str = "the game is over";

/// The protocol says whose each stone is, but not who began or in what order they were played.
#[derive(Clone)]
pub struct Game {
    pub board: Board,
    pub ours: Vec<Cell>,
    theirs: Vec<Cell>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        Self { board, ours: Vec::new(), theirs: Vec::new() }
    }

    pub fn with_turn(mut self, text: &str) -> Checked<Self> {
        let [x, y] = numbers(text, "TURN 7,7")?;
        self.theirs.push(self.free_cell(x, y)?);
        Ok(self)
    }

    pub fn with_listed(mut self, text: &str) -> Checked<Self> {
        let [x, y, owner] = numbers(text, "7,7,1 after BOARD")?;
        let cell = self.free_cell(x, y)?;
        match owner {
            1 => self.ours.push(cell),
            2 => self.theirs.push(cell),
            _ => return Err(format!("the stone at {x},{y} is marked {owner}, not 1 or 2")),
        }
        Ok(self)
    }

    pub fn without(mut self, text: &str) -> Checked<Self> {
        let [x, y] = numbers(text, "TAKEBACK 7,7")?;
        let cell = self.cell(x, y)?;
        if !self.holds(cell) {
            return Err(format!("there is no stone at {x},{y}"));
        }
        self.ours.retain(|&stone| stone != cell);
        self.theirs.retain(|&stone| stone != cell);
        Ok(self)
    }

    /// The position with us to move.
    pub fn position(&self) -> Checked<Position> {
        let (ours, theirs) = (self.ours.len(), self.theirs.len());
        let (first, second) = match theirs.checked_sub(ours) {
            Some(0) => (&self.ours, &self.theirs),
            Some(1) => (&self.theirs, &self.ours),
            _ => return Err(format!("it is not my turn, with {ours} stones against {theirs}")),
        };
        let mut moves = (0..ours + theirs).map(|ply| [first, second][ply % 2][ply / 2]);
        let position = moves.try_fold(Position::new(self.board), |before, cell| before.play(cell));
        position.map_err(|_| GAME_OVER.into())
    }

    fn holds(&self, cell: Cell) -> bool {
        self.ours.contains(&cell) || self.theirs.contains(&cell)
    }

    fn free_cell(&self, x: usize, y: usize) -> Checked<Cell> {
        let cell = self.cell(x, y)?;
        if self.holds(cell) { Err(format!("{x},{y} is taken")) } else { Ok(cell) }
    }

    fn cell(&self, x: usize, y: usize) -> Checked<Cell> {
        let (right, bottom) = (self.board.width() - 1, self.board.height() - 1);
        let outside =
            || format!("{x},{y} is off the board, which runs from 0,0 to {right},{bottom}");
        self.board.cell(y, x).ok_or_else(outside)
    }
}

/// Whole numbers with commas or spaces between them.
pub fn numbers<const N: usize>(text: &str, example: &str) -> Checked<[usize; N]> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|it| it.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| format!("expected a line such as {example}"))
}
