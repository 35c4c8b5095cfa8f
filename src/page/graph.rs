//! Every board that a page can show, and the moves between them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::PageError;
use crate::{Board, Cell, Outcome, Player, Position};

/// The boards of one game, by number. Play begins at number 0.
#[derive(Debug)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub puzzle: Option<Puzzle>,
    /// The board to go to from the first, for a visitor who lets the computer start.
    computer_start: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    /// How many moves the visitor needs to win.
    pub win_in: usize,
    /// In a set, its number from 1, and how many there are.
    pub place: Option<(usize, usize)>,
}

/// One board as it is shown.
#[derive(Debug)]
pub struct Node {
    pub position: Position,
    /// The visitor's side, in a game against the computer.
    pub visitor: Option<Player>,
    /// The move that the computer has just made.
    pub reply: Option<Cell>,
    /// Each legal move in reading order, and the board that it leads to. A wrong move in a puzzle
    /// leads to a board with none.
    moves: Vec<(Cell, usize)>,
}

/// What a writer needs to draw one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Free, and playing it leads to this board.
    Open(usize),
    /// Free, but the game is over.
    Empty,
    Mark(Player),
    /// A mark in a winning line.
    Winning(Player),
}

impl Square {
    /// What a cell may hold.
    pub const MARKS: [Self; 4] = [
        Self::Mark(Player::X),
        Self::Mark(Player::O),
        Self::Winning(Player::X),
        Self::Winning(Player::O),
    ];

    /// What a screen reader says of it, after the cell's name.
    pub fn describe(self) -> String {
        match self {
            Self::Open(_) | Self::Empty => "empty".to_owned(),
            Self::Mark(player) => player.to_string(),
            Self::Winning(player) => format!("{player}, in the winning line"),
        }
    }

    /// A name for its picture.
    pub fn picture_name(self) -> &'static str {
        match self {
            Self::Open(_) | Self::Empty => "empty",
            Self::Mark(Player::X) => "x",
            Self::Mark(Player::O) => "o",
            Self::Winning(Player::X) => "x-won",
            Self::Winning(Player::O) => "o-won",
        }
    }
}

/// Why a graph was left unfinished.
#[derive(Debug)]
pub enum Stop {
    /// It passed its limit of boards.
    Full,
    Refused(PageError),
}

impl Graph {
    /// A game between two people.
    pub fn for_two(start: &Position, limit: usize) -> Result<Self, Stop> {
        Self::explore(Node::new(start.clone(), None, None), limit, |_| None)
    }

    /// A game in which the visitor moves first and `reply` answers each move.
    pub fn visitor_first(
        start: &Position,
        limit: usize,
        reply: impl FnMut(&Position) -> Option<Cell>,
    ) -> Result<Self, Stop> {
        Self::explore(Node::new(start.clone(), start.to_move(), None), limit, reply)
    }

    /// A game in which `reply` makes the first move too.
    pub fn computer_first(
        start: &Position,
        limit: usize,
        mut reply: impl FnMut(&Position) -> Option<Cell>,
    ) -> Result<Self, Stop> {
        let visitor = start.to_move().map(Player::other);
        Self::explore(Node::new(start.clone(), visitor, reply(start)), limit, reply)
    }

    /// The first board of a puzzle, to [`add`](Self::add) to.
    pub fn of_a_puzzle(first: Node, puzzle: Puzzle) -> Self {
        Self { nodes: vec![first], puzzle: Some(puzzle), computer_start: None }
    }

    /// Adds the board that the next of a `parent`'s legal moves leads to, and gives its number.
    pub fn add(&mut self, parent: usize, cell: Cell, node: Node) -> usize {
        let number = self.nodes.len();
        self.nodes[parent].moves.push((cell, number));
        self.nodes.push(node);
        number
    }

    /// Searches breadth first. A board is known by the position before its reply, so that
    /// it has one reply to mark.
    fn explore(
        first: Node,
        limit: usize,
        mut reply: impl FnMut(&Position) -> Option<Cell>,
    ) -> Result<Self, Stop> {
        let visitor = first.visitor;
        let mut nodes = vec![first];
        let mut numbers = HashMap::new();
        let mut next = 0;
        while let Some(parent) = nodes.get(next).map(|node| node.position.clone()) {
            for (cell, child) in parent.children() {
                let number = match numbers.entry(child) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        nodes.push(Node::new(new.key().clone(), visitor, reply(new.key())));
                        *new.insert(nodes.len() - 1)
                    }
                };
                nodes[next].moves.push((cell, number));
            }
            if nodes.len() > limit {
                return Err(Stop::Full);
            }
            next += 1;
        }
        Ok(Self { nodes, puzzle: None, computer_start: None })
    }

    /// Offers `other`, in which the computer moves first, as a choice on the first board.
    pub fn with_computer_start(mut self, mut other: Self) -> Self {
        let offset = self.nodes.len();
        for (_, number) in other.nodes.iter_mut().flat_map(|node| &mut node.moves) {
            *number += offset;
        }
        self.nodes.append(&mut other.nodes);
        Self { computer_start: Some(offset), ..self }
    }

    pub fn board(&self) -> Board {
        self.nodes[0].position.board()
    }

    /// Where letting the computer start leads from this board, if it offers that.
    pub fn computer_start(&self, number: usize) -> Option<usize> {
        self.computer_start.filter(|_| number == 0)
    }

    /// The boards that one press leads to from this one.
    pub fn next_boards(&self, number: usize) -> impl Iterator<Item = usize> {
        self.nodes[number].moves.iter().map(|&(_, to)| to).chain(self.computer_start(number))
    }

    /// Whether the visitor has yet to move on this board.
    pub fn is_opening(&self, number: usize) -> bool {
        number == 0 || self.computer_start == Some(number)
    }
}

impl Node {
    pub fn new(before: Position, visitor: Option<Player>, reply: Option<Cell>) -> Self {
        let position = match reply {
            Some(cell) => before.play(cell).expect("the computer's replies are legal"),
            None => before,
        };
        Self { position, visitor, reply, moves: Vec::new() }
    }

    /// Whether the visitor has beaten the computer.
    pub fn is_visitors_win(&self) -> bool {
        self.visitor.is_some_and(|side| self.position.outcome() == Some(Outcome::Won(side)))
    }

    /// Whether, in a puzzle, the visitor has gone wrong.
    pub fn is_refuted(&self) -> bool {
        self.moves.is_empty() && !self.is_visitors_win()
    }

    /// Every cell in reading order, with what it shows.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Square)> {
        let mut moves = self.moves.iter();
        squares(&self.position).map(move |(cell, square)| match square {
            Square::Empty => (cell, moves.next().map_or(square, |&(_, to)| Square::Open(to))),
            _ => (cell, square),
        })
    }
}

/// Every cell in reading order, with what it shows where nothing can be played.
pub fn squares(position: &Position) -> impl Iterator<Item = (Cell, Square)> {
    let winning = position.winning_cells();
    position.board().cells().map(move |cell| match position.mark(cell) {
        Some(player) if winning.contains(&cell) => (cell, Square::Winning(player)),
        Some(player) => (cell, Square::Mark(player)),
        None => (cell, Square::Empty),
    })
}

/// The side that a position's status names: the one to move, or the winner.
pub fn named_side(position: &Position) -> Option<Player> {
    position.to_move().or_else(|| position.outcome()?.winner())
}
