//! Logic by what is displayed, which Undo can take back.
//!
//! - An element in a nest of groups shows only if all of them do. That is *and*.
//! - An element with several animations shows if any of them runs. That is *or*.
//!
//! The groups are `<svg>` elements, since Chromium lays out and reads out what is in a hidden `<g>`.

use std::collections::BTreeMap;

use super::span::Span;
use crate::page::html::put;

/// How many of a path's marks are tested by animations before clip paths take over. A clip path is
/// a third of the bytes, but a browser skips only what is not displayed.
const NEAR: usize = 2;

/// When a test passes.
pub enum Passes {
    During(Span),
    Outside(Span),
}

/// A clip path that leaves nothing while the test fails.
pub fn clip_path(id: &str, test: Passes) -> String {
    let (hidden, animation) = any_of(vec![test]);
    format!("<clipPath id={id}><rect width=4e3 height=4e3{hidden}>{animation}</rect></clipPath>")
}

/// The attribute and the animations with which an element shows while any of the tests passes.
fn any_of(tests: Vec<Passes>) -> (&'static str, String) {
    let shown = |test| match test {
        Passes::During(span) => span.show(),
        Passes::Outside(span) => span.complement().show(),
    };
    match &tests[..] {
        [Passes::Outside(span)] => ("", span.hide()),
        _ => (" display=none", tests.into_iter().map(shown).collect()),
    }
}

/// Gives the id of a test's [`clip_path`].
pub type Clips<'a, T> = Option<&'a dyn Fn(T) -> String>;

/// A path's attributes.
pub type Path = String;

/// Paths that each show when all of their tests pass. Those with a test in common share its group,
/// as words share letters in a trie.
#[derive(PartialEq)]
pub struct Nest<T> {
    paths: Vec<Path>,
    /// Each shows if any of its tests passes.
    groups: Vec<(Vec<T>, Nest<T>)>,
}

impl<T: Copy + Ord> Nest<T> {
    pub fn new(mut rest: Vec<(Vec<T>, Path)>) -> Self {
        let mut nest = Self { paths: Vec::new(), groups: Vec::new() };
        while let Some((_, path)) = rest.iter().find(|(tests, _)| tests.is_empty()).cloned() {
            rest.retain(|(_, other)| *other != path);
            nest.paths.push(path);
        }
        while let Some(shared) = commonest(&rest) {
            let mut inside: Vec<_> =
                rest.extract_if(.., |(tests, _)| tests.contains(&shared)).collect();
            inside.iter_mut().for_each(|(tests, _)| tests.retain(|&test| test != shared));
            let inside = Self::new(inside);
            match nest.groups.iter_mut().find(|(_, other)| *other == inside) {
                Some((tests, _)) => tests.push(shared),
                None => nest.groups.push((vec![shared], inside)),
            }
        }
        nest
    }

    pub fn write(&self, out: &mut String, passes: &impl Fn(T) -> Passes, clips: Clips<T>) {
        self.write_within(out, passes, clips, 0);
    }

    /// `marks` is how many the groups around this nest have needed.
    fn write_within(
        &self,
        out: &mut String,
        passes: &impl Fn(T) -> Passes,
        clips: Clips<T>,
        marks: usize,
    ) {
        self.paths.iter().for_each(|path| put!(out, "<path {path} />"));
        for (tests, inside) in &self.groups {
            let (group, attribute, animations) = match (&tests[..], clips) {
                (&[test], Some(id)) if marks >= NEAR => {
                    ("g", format!(" clip-path=url(#{})", id(test)), String::new())
                }
                _ => {
                    let (hidden, animations) = any_of(tests.iter().map(|&it| passes(it)).collect());
                    ("svg", hidden.to_owned(), animations)
                }
            };
            // A path that is alone makes the last test itself, which saves a group.
            match (&inside.paths[..], &inside.groups[..]) {
                ([path], []) if animations.is_empty() => put!(out, "<path {path}{attribute} />"),
                ([path], []) => put!(out, "<path {path}{attribute}>{animations}</path>"),
                _ => {
                    put!(out, "<{group}{attribute}>{animations}");
                    let needs_mark =
                        tests.iter().all(|&it| matches!(passes(it), Passes::During(_)));
                    inside.write_within(out, passes, clips, marks + usize::from(needs_mark));
                    put!(out, "</{group}>");
                }
            }
        }
    }
}

/// The test that most paths need, or the greatest of several.
fn commonest<T: Copy + Ord>(paths: &[(Vec<T>, Path)]) -> Option<T> {
    let mut counts = BTreeMap::<T, usize>::new();
    paths.iter().flat_map(|(tests, _)| tests).for_each(|&it| *counts.entry(it).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(test, _)| test)
}
