//! A JSON object with a position in it, such as `noughts` prints.
//!
//! The sign is a brace and then a key.

use serde_json::{Map, Value};

use crate::notation::context::Context;
use crate::notation::error::{Result, syntax};
use crate::notation::facts::{self, BOARD_NAMES, Facts};

pub fn has_sign(text: &str) -> bool {
    let key = text.trim_start().strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"'));
    key.and_then(|it| it.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// The text of the object's board, and what its other keys state.
pub fn unwrap<'a>(context: Context<'a>, text: &str) -> Result<(Context<'a>, String)> {
    let mut object: Map<String, Value> = serde_json::from_str(text)
        .or_else(|cause| syntax(format!("the JSON is faulty: {cause}")))?;
    let named = |wanted| object.keys().find(|name| facts::key(name) == wanted).cloned();
    match BOARD_NAMES.into_iter().find_map(named).and_then(|name| object.remove(&name)) {
        Some(board) => Ok((state(context, &object)?, as_text(&board))),
        None => syntax("the JSON object has no \"position\" or \"board\""),
    }
}

fn state<'a>(context: Context<'a>, object: &Map<String, Value>) -> Result<Context<'a>> {
    object.iter().try_fold(context, |context, (name, value)| match value {
        Value::Null => Ok(context),
        Value::Object(inner) => state(context, inner),
        _ => context.stating(Facts::named(context.marks, &facts::key(name), &as_text(value))?),
    })
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
