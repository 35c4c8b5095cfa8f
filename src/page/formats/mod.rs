//! One writer for each [`Format`](super::Format).

pub mod links;
pub mod markdown;
pub mod pdf;
pub mod popover;
pub mod svg;

mod widgets;
mod window;
