//! The numbers that steer the search. They prove nothing.
//!
//! Costs are in nodes. A move's *surprise* is how far its logit is below that of the likeliest.

/// The logarithm of the cost of an even position.
pub const EVEN_COST: f32 = 8.0;
/// What comes off that for each unit of the attacker's log odds.
pub const LEAD_DISCOUNT: f32 = 0.75;
/// However near a proof looks, it costs at least this share of the nodes that have failed to find it.
pub const LEAST_SHARE_LEFT: f32 = 0.2;

/// An attack with more surprise than this is never tried.
pub const MOST_SURPRISE: f32 = 6.5;
/// What is added to the logarithm of an attack's first cost, for each unit of surprise.
pub const SURPRISE_COST: f32 = 0.4;
/// The same for an attack that makes no threat, and so leaves the defender many moves.
pub const QUIET_COST: f32 = 1.5;
/// The logarithm of the doubt about any attack. It makes short proofs cheaper than long ones.
pub const DOUBT: f32 = 0.05;
/// What is added to that for each unit of surprise.
pub const SURPRISE_DOUBT: f32 = 0.28;
/// The same for an attack that makes no threat.
pub const QUIET_DOUBT: f32 = 0.4;
/// An attack is kept up until it costs this many times as much as the next best.
pub const PERSISTENCE: f32 = 2.0;
/// An attack's limit is raised by this factor, lest rounding leave it at its cost and end the visit.
pub const ROUNDING_SLACK: f32 = 1.001;

/// A defence is searched until its cost has grown by at least this factor.
pub const LEAST_PROGRESS: f32 = 1.01;
/// What a defence's priority is multiplied by while another thread is in it, which puts it last.
pub const BUSY_PRIORITY: f32 = 1e-6;
/// How closely a defence's share of the cost follows the policy. With 0, all have the same.
pub const DEFENCE_FOCUS: f32 = 0.4;
/// How many of the likeliest defences are tried before the pass has been beaten.
pub const EARLY_DEFENCES: usize = 4;
/// What their costs are multiplied by, since they stand for many more.
pub const EARLY_DEFENCE_FACTOR: f32 = 6.0;
/// The cost of the pass beside theirs.
pub const PASS_SHARE: f32 = 0.1;
/// The cost of the defences that cannot be listed until the pass has been beaten.
pub const UNLISTED_COST: f32 = 30.0;

/// Once a position has taken this many nodes, the engine is asked which attack is best.
pub const NODES_WORTH_ADVICE: f32 = 100_000.0;
/// The engine's nodes for each of those.
pub const ADVICE_NODES: f32 = 0.3;
/// The most that it ever gets.
pub const MOST_ADVICE_NODES: f32 = 20_000_000.0;
/// It is asked again when it would get this many times the nodes.
pub const ADVICE_GROWTH: f32 = 3.0;
/// What the doubt about every other attack is then multiplied by.
pub const UNADVISED_DOUBT: f32 = 2.0;

/// Where a proof is cut into pieces, the engine ranks this many attacks.
pub const RANKED: usize = 6;
/// What is added to the logarithm of an attack's cost for each unit of *regret*: how far its log odds
/// are below those of the best.
pub const REGRET_COST: f32 = 1.5;
/// No regret counts for more.
pub const MOST_REGRET: f32 = 3.0;
