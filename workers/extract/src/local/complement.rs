//! Finds what a predicate is said of: its objects, and the nouns that its prepositions bring in.

use nightjar_core::Tense;

use super::{clause::Clause, lexicon::Class, mention, predicate::Predicate, tree::Node};

/// An object, with the verb and preposition that lead to it.
pub(super) struct Complement<'t> {
    pub(super) verb: String,
    pub(super) node: Node<'t>,
}

impl<'t> Complement<'t> {
    fn new(verb: &str, node: Node<'t>) -> Self {
        Self { verb: verb.to_owned(), node }
    }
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
    let main = predicate.main;
    if predicate.is_copular() {
        return of_description(main);
    }
    let verb = match link_to_fronted(main).filter(|_| clause.fronted_object.is_some()) {
        Some(link) => format!("{} {link}", verb(predicate)),
        None => verb(predicate),
    };
    let object = main.child("obj").or(clause.fronted_object);
    let mut found = match object.or(main.child("xcomp")).or(main.child("iobj")) {
        Some(direct) => of_transitive(main, direct, &verb),
        None => of_intransitive(main, &verb),
    };
    // To have graduated or retired is a state of its own, beside where from.
    let left_in_state = main.is(Class::Status) && predicate.tense == Tense::Past && !predicate.negated;
    if left_in_state && found.iter().all(|known| known.node != main) {
        found.push(Complement::new("be", main));
    }
    found
}

/// After "be": "in Oslo", "a nurse at Acme", "allergic to nuts".
fn of_description<'t>(main: Node<'t>) -> Vec<Complement<'t>> {
    if main.child("case").is_some() {
        return linked("be", main).into_iter().chain(obliques(main, "be")).collect();
    }
    let mut found = obliques(main, &format!("be {}", main.lower));
    let leads_on = main.is(Class::Liking) || (main.is_adjective() && main.is_any(&[Class::Trait, Class::Opinion]));
    if found.is_empty() || !leads_on {
        found.insert(0, Complement::new("be", main));
    } else if main.is(Class::Trait) && !main.says(&["allergic", "intolerant", "fluent"]) {
        // "Married to Sam" is married, where "allergic" alone says nothing.
        found.push(Complement::new("be", main));
    }
    found
}

fn of_transitive<'t>(main: Node<'t>, direct: Node<'t>, verb: &str) -> Vec<Complement<'t>> {
    let others = main.all("obj").filter(|&object| object != direct);
    let mut found: Vec<_> = [direct].into_iter().chain(others).map(|node| Complement::new(verb, node)).collect();
    // What is done to a name or a pronoun reads well enough without it: "take to", "post on".
    let through = if direct.is_noun() && !direct.is_name() {
        format!("{verb} {}", mention::whole_of(direct).unwrap_or(direct).lemma)
    } else {
        verb.to_owned()
    };
    if matches!(direct.tag, "VBN" | "VBD") {
        found.extend(obliques(direct, &format!("{through} {}", direct.lower)));
    } else if !direct.is_verb() {
        found.extend([main, direct].into_iter().flat_map(|head| obliques(head, &through)));
        let after = main.children().chain(direct.children()).filter(|word| word.at > direct.at);
        found.extend(after.filter(|&word| is_outcome(word)).map(|node| Complement::new(&through, node)));
    }
    found
}

/// The last word of "I painted my house yellow" or "I spend my evenings knitting".
fn is_outcome(word: Node) -> bool {
    let tells = word.child("obj").is_some() || !word.is_any(&[Class::Opinion, Class::Light]);
    word.subject().is_none() && ((word.has_role(&["xcomp"]) && tells) || (word.has_role(&["acl"]) && word.tag == "VBG"))
}

fn of_intransitive<'t>(main: Node<'t>, verb: &str) -> Vec<Complement<'t>> {
    let mut found = obliques(main, verb);
    // "I got married" says what the speaker became, whatever else it says.
    let is_state = main.tag == "VBN" && (found.is_empty() || main.is(Class::Trait)) && main.lower != "born";
    if let Some((auxiliary @ ("be" | "get"), _)) = verb.split_once(' ').filter(|_| is_state) {
        found.push(Complement::new(auxiliary, main));
    }
    found
}

/// The preposition in "the city I live in".
fn link_to_fronted(verb: Node) -> Option<String> {
    let is_stranded = |word: &Node| word.tag == "IN" && word.at > verb.at && word.children().next().is_none();
    verb.children().find(is_stranded).map(|word| word.lower.clone())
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
fn obliques<'t>(head: Node<'t>, verb: &str) -> Vec<Complement<'t>> {
    let is_oblique = |node: &Node| {
        node.has_role(&["obl"])
            || node.label == "nmod"
            || (node.tag == "VBG" && node.has_role(&["advcl"]) && head.is_adjective())
    };
    let is_thing = |noun: &Node| {
        // "Put him to sleep" and "take it into account" tell nothing of sleep or an account.
        let is_bare =
            noun.tag == "NN" && noun.children().count() == 1 && noun.children().all(|link| link.says(&["to", "into"]));
        let is_idiom = is_bare && head.is(Class::Light) && head.child("obj").is_some();
        // "for $400,000" and "in 12 hours" are amounts, where "for two years" says how long.
        let is_amount = noun.tag == "$"
            || (noun.is(Class::Measure)
                && noun.child("nummod").is_some()
                && noun.date().is_none()
                && noun.link().is_some_and(|link| link.says(&["in", "to", "at"])));
        (mention::is_concrete(*noun) || is_amount)
            && noun.head().and_then(mention::whole_of) != Some(*noun)
            && !is_idiom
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
