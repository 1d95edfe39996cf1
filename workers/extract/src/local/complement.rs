//! Finds what a predicate is said of: its objects, and the nouns that its prepositions bring in.

use nightjar_core::Tense;

use super::{clause::Clause, lexicon::Class, mention, predicate::Predicate, tree::Node};

/// An object, with the verb and preposition that lead to it.
pub(super) struct Complement<'t> {
    pub(super) verb: String,
    pub(super) node: Node<'t>,
}

/// The verb alone, as a lemma with its particle. A passive keeps its auxiliary: `be born`.
pub(super) fn verb(predicate: &Predicate) -> String {
    let main = predicate.main;
    let verb = match main.children().find(|child| child.label == "aux:pass") {
        _ if predicate.is_copular() => "be".to_owned(),
        Some(auxiliary) if main.tag == "VBN" => format!("{} {}", auxiliary.lemma, main.lower),
        _ if main.lower == "got" && main.child("aux").is_some_and(|auxiliary| auxiliary.lemma == "have") => {
            "have".to_owned()
        }
        _ => main.lemma.clone(),
    };
    main.children()
        .filter(|child| child.label == "compound:prt")
        .fold(verb, |verb, particle| format!("{verb} {}", particle.lower))
}

/// The main one comes first.
pub(super) fn of<'t>(clause: &Clause<'t>, predicate: &Predicate<'t>) -> Vec<Complement<'t>> {
    let (main, verb) = (predicate.main, verb(predicate));
    let mut found = Vec::new();
    if predicate.is_copular() {
        let described = if main.child("case").is_some() { "be".to_owned() } else { format!("be {}", main.lower) };
        let takes_complement = (main.is_adjective()
            && main.is_any(&[Class::Trait, Class::Liking, Class::Opinion, Class::Feeling]))
            || main.is(Class::Liking);
        let further = obliques(clause, main, &described);
        if main.child("case").is_some() {
            found.extend(linked("be", main));
        } else if !takes_complement || further.is_empty() {
            found.push(Complement { verb, node: main });
        }
        let is_state = main.is(Class::Trait)
            && takes_complement
            && !further.is_empty()
            && !main.says(&["allergic", "intolerant", "fluent"]);
        found.extend(further);
        found.extend(is_state.then(|| Complement { verb: "be".to_owned(), node: main }));
        return found;
    }

    let direct = main
        .child("obj")
        .filter(|object| clause.contains(*object))
        .or(clause.fronted_object)
        .or(main.child("xcomp"))
        .or(main.child("iobj"));
    // "the city I live in", "Oslo is where I live"
    let stranded = main
        .children()
        .find(|word| word.tag == "IN" && word.at > main.at && word.children().next().is_none())
        .map(|word| word.lower.clone());
    let implied = main
        .head()
        .filter(|word| word.lower == "where")
        .map(|_| if main.lemma == "work" { "at" } else { "in" }.to_owned());
    let verb = stranded
        .or(implied)
        .filter(|_| clause.fronted_object.is_some())
        .map_or(verb.clone(), |link| format!("{verb} {link}"));
    match direct {
        Some(direct) => {
            let further = main.all("obj").filter(|&object| object != direct && clause.contains(object));
            found.extend([direct].into_iter().chain(further).map(|node| Complement { verb: verb.clone(), node }));
            // What is done to a name or a pronoun reads well enough without it: "take to", "post on".
            let through = if direct.is_noun() && !direct.is_name() {
                format!("{verb} {}", mention::whole_of(direct).unwrap_or(direct).lemma)
            } else {
                verb
            };
            if matches!(direct.tag, "VBN" | "VBD") {
                found.extend(obliques(clause, direct, &format!("{through} {}", direct.lower)));
            } else if !direct.is_verb() {
                found.extend(obliques(clause, main, &through));
                found.extend(obliques(clause, direct, &through));
                // "I painted my house yellow", "I spend my evenings knitting".
                let outcome = main
                    .children()
                    .chain(direct.children())
                    .filter(|word| word.at > direct.at && clause.contains(*word) && word.subject().is_none());
                let outcome = outcome.filter(|word| {
                    (word.has_role(&["xcomp"])
                        && (word.child("obj").is_some()
                            || !word.is_any(&[Class::Opinion, Class::Feeling, Class::Light])))
                        || (word.has_role(&["acl"]) && word.tag == "VBG")
                });
                found.extend(outcome.map(|node| Complement { verb: through.clone(), node }));
            }
        }
        None => {
            found.extend(obliques(clause, main, &verb));
            // "I got married" says what the speaker became, whatever else it says.
            if let Some((auxiliary @ ("be" | "get"), _)) = verb
                .split_once(' ')
                .filter(|_| main.tag == "VBN" && (found.is_empty() || main.is(Class::Trait)) && main.lower != "born")
            {
                found.push(Complement { verb: auxiliary.to_owned(), node: main });
            }
        }
    }
    // To have graduated or retired is a state of its own, beside where from.
    if main.is(Class::Status)
        && predicate.tense == Tense::Past
        && !predicate.negated
        && found.iter().all(|known| known.node != main)
    {
        found.push(Complement { verb: "be".to_owned(), node: main });
    }
    found
}

fn linked<'t>(verb: &str, node: Node<'t>) -> Option<Complement<'t>> {
    let bearer = node.head().filter(|_| node.has_role(&["conj"]) && node.link().is_none()).unwrap_or(node);
    let prepositions: Vec<_> = bearer
        .children()
        .filter(|word| (word.has_role(&["case"]) || (node.is_verb() && word.has_role(&["mark"]))) && word.tag != "POS")
        .map(|word| word.lower.clone())
        .collect();
    (!prepositions.is_empty()).then(|| Complement { verb: format!("{verb} {}", prepositions.join(" ")), node })
}

/// The prepositional phrases on `head`, and the places and names that hang on those: "in a house in Ohio".
fn obliques<'t>(clause: &Clause<'t>, head: Node<'t>, verb: &str) -> Vec<Complement<'t>> {
    let is_oblique = |node: &Node| {
        node.has_role(&["obl"])
            || node.label == "nmod"
            || (node.tag == "VBG" && node.has_role(&["advcl"]) && head.is_adjective())
    };
    let is_thing = |noun: &Node| {
        clause.contains(*noun) && mention::is_concrete(*noun) && noun.head().and_then(mention::whole_of) != Some(*noun)
    };
    let direct = head.children().chain(head.all("advmod").flat_map(Node::children)).filter(is_oblique);
    let nested = |noun: Node<'t>| {
        let is_vague = !mention::is_concrete(noun);
        noun.children().filter(move |inner| {
            inner.label == "nmod"
                && (is_vague
                    || inner.is_name()
                    || inner.is(Class::Site)
                    || (noun.has_role(&["obl"]) && mention::is_concrete(*inner)))
        })
    };
    direct
        .flat_map(|noun| {
            std::iter::once(noun)
                .chain(nested(noun))
                .chain(noun.all("conj").filter(move |other| other.link().is_some() || !mention::is_concrete(noun)))
        })
        .filter(is_thing)
        .filter(|noun| !mention::is_in_name_of_head(*noun))
        .filter_map(|noun| linked(verb, noun))
        .collect()
}
