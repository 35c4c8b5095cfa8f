//! Another process that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use noughts::{Cell, Position};

/// Some engines drop a command that comes right after their own reply.
const PAUSE: Duration = Duration::from_millis(20);

pub struct Brain {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    pub longest_move: Duration,
}

impl Brain {
    /// Starts an engine for one game, on one thread.
    pub fn start(path: &Path, side: usize, think: Duration, nodes: Option<u64>) -> Self {
        let child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("cannot run {path:?}: {error}"));
        let input = child.stdin.take().expect("it is piped");
        let output = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let mut brain = Self { child, input, output, longest_move: Duration::ZERO };
        assert_eq!(brain.ask(&format!("START {side}")), "OK");
        brain.tell("INFO rule 0\nINFO thread_num 1\nINFO timeout_match 0");
        brain.tell(&format!("INFO timeout_turn {}", think.as_millis()));
        nodes.inspect(|nodes| brain.tell(&format!("INFO max_node {nodes}")));
        brain
    }

    /// The engine's move after `moves`, which led to `position`.
    pub fn choose(&mut self, position: &Position, moves: &[Cell]) -> Cell {
        let stones = moves.iter().map(|&cell| {
            let owner = if position.mark(cell) == position.to_move() { 1 } else { 2 };
            format!("{},{},{owner}\n", cell.column(), cell.row())
        });
        let reply = self.ask(&format!("BOARD\n{}DONE", stones.collect::<String>()));
        let cell = |(x, y): (&str, &str)| position.board().cell(y.parse().ok()?, x.parse().ok()?);
        reply.split_once(',').and_then(cell).unwrap_or_else(|| panic!("{reply:?} is not a move"))
    }

    fn tell(&mut self, lines: &str) {
        self.input.write_all(format!("{lines}\n").as_bytes()).expect("the engine is listening");
    }

    fn ask(&mut self, lines: &str) -> String {
        let start = Instant::now();
        self.tell(lines);
        let is_remark = |line: &str| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let reply = self.output.by_ref().map_while(Result::ok).find(|line| !is_remark(line));
        self.longest_move = self.longest_move.max(start.elapsed());
        thread::sleep(PAUSE);
        reply.expect("the engine replies").trim().to_owned()
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
