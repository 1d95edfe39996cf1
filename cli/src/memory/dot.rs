//! A graph in Graphviz's language. Users' text appears only inside quoted labels.

use std::collections::HashSet;

use itertools::Itertools;
use nightjar_core::Status;
use nightjar_protocol::Subgraph;

use crate::terminal::{harmless, one_line};

const OPENING: &str = "digraph memory {\n  rankdir=LR\n  node [shape=box, style=rounded]";

pub(super) fn draw(Subgraph { entities, triplets }: &Subgraph) -> String {
    let linked: HashSet<_> = triplets.iter().flat_map(|it| [Some(it.subject_id), it.object_id]).flatten().collect();
    let nodes = entities.iter().filter(|entity| linked.contains(&entity.id)).map(|entity| {
        let weight = if entity.is_owner { ", penwidth=2" } else { "" };
        format!("  \"{}\" [label={}{weight}]", entity.id, quoted(&entity.name))
    });
    // A fact that was said twice is drawn once.
    let distinct = triplets.iter().unique_by(|it| (it.subject_id, &it.predicate, it.object_id, &it.object, it.status));
    let edges = distinct.enumerate().flat_map(|(number, triplet)| {
        let object = triplet.object_id.map_or_else(|| format!("value {number}"), |id| id.to_string());
        let value = format!("  \"{object}\" [label={}, shape=plaintext]", quoted(&triplet.object));
        let style = if triplet.status == Status::Current { "" } else { ", style=dashed" };
        let label = quoted(&triplet.predicate.replace('_', " "));
        let edge = format!("  \"{}\" -> \"{object}\" [label={label}{style}]", triplet.subject_id);
        triplet.object_id.is_none().then_some(value).into_iter().chain([edge])
    });
    [OPENING.to_owned()].into_iter().chain(nodes).chain(edges).chain(["}".to_owned()]).join("\n")
}

/// Inside a label Graphviz reads backslashes, such as `\N`, and HTML's entities.
fn quoted(text: &str) -> String {
    format!("\"{}\"", harmless(&one_line(text)).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_cannot_leave_its_label() {
        assert_eq!(super::quoted("a\\\"] \n b -> c [URL=\"\\N &lt;\\"), r#""a\\\"] b -> c [URL=\"\\N &amp;lt;\\""#);
    }
}
