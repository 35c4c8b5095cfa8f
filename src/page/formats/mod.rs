//! One writer for each [`Format`](super::Format).

pub mod links;
pub mod markdown;
pub mod pdf;
pub mod popover;
pub mod puzzle;
pub mod svg;
pub mod widgets;
pub mod window;
