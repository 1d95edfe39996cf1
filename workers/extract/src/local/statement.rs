//! The structure of a clause: who does what to whom.

use nightjar_core::{EntityKind, Mention, Reading, Statement, Tense};

use super::{
    clause::{self, Clause},
    lexicon::Class,
    mention,
    predicate::Predicate,
    scene::Scene,
    tree::Node,
    wording,
};

const MAX_STATEMENTS: usize = 8;
const MAX_ACTIVITY_WORDS: usize = 4;

pub(super) fn reading(clause: &Clause, scene: &Scene) -> Reading {
    let mut statements = of_clause(clause, scene);
    for inner in clause::granted_within(clause) {
        statements.extend(of_clause(&inner, scene).into_iter().filter(|statement| statement.object.is_some()));
    }
    statements.extend(clause.words.iter().filter_map(|&noun| of_noun_phrase(noun, scene)));
    statements.truncate(MAX_STATEMENTS);

    let mut mentions: Vec<Mention> = Vec::new();
    let heads = clause.words.iter().filter(|word| word.is_noun() && !word.has_role(&["compound", "flat", "appos"]));
    for mention in
        heads.filter_map(|&noun| mention::of(noun, scene)).filter(|mention| mention.proper || is_relation(mention))
    {
        let stated = statements.iter().flat_map(|statement| statement.object.iter().chain([&statement.subject]));
        if !stated.chain(&mentions).any(|known| known.name == mention.name) {
            mentions.push(mention);
        }
    }
    Reading { statements, mentions }
}

/// Whether it is someone's relative, friend or pet.
pub(super) fn is_relation(mention: &Mention) -> bool {
    mention.possession.is_some() && matches!(mention.kind, EntityKind::Person | EntityKind::Animal)
}

fn of_clause(clause: &Clause, scene: &Scene) -> Vec<Statement> {
    let predicate = Predicate::of(clause);
    let subjects = match clause.subject {
        Some(subject) => subject.conjuncts().filter_map(|subject| mention::of(subject, scene)).collect(),
        None => vec![scene.voice.speaker.mention.clone()],
    };
    let complements = complements(clause, &predicate);
    let mut statements = Vec::new();
    for subject in subjects {
        let statement = |verb: &str, object: Option<Mention>, used: Option<Node>| Statement {
            subject: subject.clone(),
            verb: verb.to_owned(),
            object,
            tense: predicate.tense,
            negated: predicate.negated,
            change: predicate.change,
            qualifiers: qualifiers(clause, &predicate, used, scene),
        };
        let before = statements.len();
        for (verb, node) in &complements {
            let objects = node.conjuncts().filter(|&object| {
                object == *node
                    || (clause.contains(object) && object.is_verb() == node.is_verb() && object.subject().is_none())
            });
            let objects = objects.filter_map(|object| {
                if object.is_verb() && object.tag != "VBN" {
                    Some(activity(object, scene))
                } else {
                    mention::of(object, scene)
                }
            });
            statements.extend(objects.map(|object| turned_round(statement(verb, Some(object), Some(*node)))));
        }
        if statements.len() == before {
            statements.push(statement(&verb_of(&predicate), None, None));
        }
    }
    statements
}

/// "Green is my favourite colour" says what "my favourite colour is green" does.
fn turned_round(mut statement: Statement) -> Statement {
    let is_favourite = |object: &&mut Mention| object.possession.is_some() && object.name.starts_with("favo");
    if let Some(object) = statement.object.as_mut().filter(is_favourite).filter(|_| statement.verb == "be") {
        std::mem::swap(&mut statement.subject, object);
    }
    statement
}

fn verb_of(predicate: &Predicate) -> String {
    let main = predicate.main;
    let passive = main.tag == "VBN" && main.children().any(|child| child.label == "aux:pass");
    let verb = match main.children().find(|child| child.label == "aux:pass") {
        _ if predicate.is_copular() => "be".to_owned(),
        Some(auxiliary) if passive => format!("{} {}", auxiliary.lemma, main.lower),
        _ if main.lower == "got" && main.child("aux").is_some() => "have".to_owned(),
        _ => main.lemma.clone(),
    };
    main.children()
        .filter(|child| child.label == "compound:prt")
        .fold(verb, |verb, particle| format!("{verb} {}", particle.lower))
}

/// The objects of a predicate, each with the verb and preposition that lead to it. The main one comes first.
fn complements<'t>(clause: &Clause<'t>, predicate: &Predicate<'t>) -> Vec<(String, Node<'t>)> {
    let (main, verb) = (predicate.main, verb_of(predicate));
    let linked = |verb: &str, noun: Node<'t>| {
        Some((format!("{verb} {}", noun.all("case").next_back().or(noun.link())?.lower), noun))
    };
    let is_thing = |noun: &Node| {
        clause.contains(*noun)
            && noun.date().is_none()
            && !noun.is_any(&[Class::Vague, Class::Measure])
            && !noun.is_first_person()
    };
    let obliques = |head: Node<'t>| {
        let adverbs = head.all("advmod").flat_map(Node::children);
        head.children()
            .chain(adverbs)
            .filter(move |child| {
                child.has_role(&["obl"])
                    || child.label == "nmod"
                    || (child.tag == "VBG" && child.has_role(&["advcl"]) && !head.is_verb())
            })
            .filter(is_thing)
    };
    let says_who = |noun: &Node| {
        noun.is_name()
            || noun.is_any(&[Class::Site, Class::Institution])
            || noun.link().is_some_and(|link| link.lower == "as")
    };

    if predicate.is_copular() {
        let head = format!("be {}", main.lower);
        let mut further = obliques(main).filter_map(|noun| linked(&head, noun));
        return match linked("be", main).filter(|_| main.child("case").is_some()) {
            Some(place) => vec![place],
            None if main.is_adjective() || main.is(Class::Liking) => vec![further.next().unwrap_or((verb, main))],
            None => [(verb, main)].into_iter().chain(further.filter(|(_, noun)| says_who(noun))).collect(),
        };
    }
    let direct =
        main.child("obj").filter(|object| clause.contains(*object)).or(clause.fronted_object).or(main.child("xcomp"));
    let Some(direct) = direct else {
        let mut found: Vec<_> = obliques(main)
            .enumerate()
            .filter(|(at, noun)| *at == 0 || says_who(noun))
            .filter_map(|(_, noun)| linked(&verb, noun))
            .collect();
        match verb.split_once(' ') {
            Some((auxiliary @ ("be" | "get"), _)) if found.is_empty() && main.lemma != auxiliary => {
                found.push((auxiliary.to_owned(), main))
            }
            _ => {}
        }
        return found;
    };
    let through = format!("{verb} {}", direct.lemma);
    let further = obliques(main)
        .chain(obliques(direct))
        .filter(|noun| says_who(noun) && mention::whole_of(direct) != Some(*noun));
    let further = further.filter(|_| direct.is_noun() && !direct.is_name()).filter_map(|noun| linked(&through, noun));
    [(verb.clone(), direct)].into_iter().chain(further).collect()
}

/// What someone likes or has stopped doing: "hiking", "play chess".
fn activity(verb: Node, scene: &Scene) -> Mention {
    let object = verb
        .child("obj")
        .and_then(|object| mention::of(object, scene))
        .filter(|object| object.kind != EntityKind::Person || !object.proper);
    let towards = || {
        verb.all("obl")
            .find(|noun| verb.is(Class::Light) || noun.link().is_some_and(|link| link.lower == "to"))
            .and_then(|noun| Some(format!("{} {}", noun.link()?.lower, mention::of(noun, scene)?.name)))
    };
    let rest = object
        .map(|object| object.name)
        .or_else(towards)
        .or_else(|| verb.child("xcomp").map(|next| next.lower.clone()));
    let name = rest
        .filter(|rest| rest.split(' ').count() <= MAX_ACTIVITY_WORDS)
        .map_or(verb.lower.clone(), |rest| format!("{} {rest}", verb.lower));
    Mention { name, kind: EntityKind::Activity, ..Mention::default() }
}

/// The phrases that say when, where or how often, other than the one that is the object.
fn qualifiers(clause: &Clause, predicate: &Predicate, object: Option<Node>, scene: &Scene) -> Vec<String> {
    let narrows = |node: &Node| match node.label {
        "advmod" => node.is(Class::Habit) || node.says(&["once", "sometimes", "rarely"]),
        "nmod:poss" => false,
        _ => node.has_role(&["obl", "nmod"]) && object.and_then(mention::whole_of) != Some(*node),
    };
    let heads = predicate.chain.iter().copied().chain(object.filter(|&object| object != predicate.main));
    heads
        .flat_map(Node::children)
        .filter(|&node| narrows(&node) && Some(node) != object && clause.contains(node))
        .map(|node| node.subtree_without(&|word| !clause.contains(word) || word.has_role(&["acl", "punct"])))
        .filter(|words| Class::Now.opening(words) != Some(words.len()))
        .map(|words| wording::of_phrase(&words, scene))
        .collect()
}

/// What a noun phrase takes for granted: "my personal best of 25:50", "my three cats", "my job at Acme".
fn of_noun_phrase(noun: Node, scene: &Scene) -> Option<Statement> {
    mention::possessor(noun).filter(|holder| holder.is_first_person())?;
    let owned = mention::of(noun, scene)?;
    let beside = |links: &'static [&str]| {
        noun.all("nmod").filter(move |value| value.link().is_some_and(|link| link.says(links)))
    };
    let amount =
        beside(&["of"]).filter_map(|value| mention::of(value, scene)).find(|value| value.kind == EntityKind::Value);
    let speaker = scene.voice.speaker.mention.clone();
    let (subject, verb, object) = if let Some(amount) = amount {
        (owned, "be".to_owned(), amount)
    } else if let Some(post) = beside(&["at", "as"]).next().filter(|_| noun.says(&["job", "role", "position", "work"]))
    {
        (speaker, format!("work {}", post.link()?.lower), mention::of(post, scene)?)
    } else if owned.quantity.is_some() && !noun.is(Class::Measure) && noun.all("amod").all(|word| word.lower != "other")
    {
        (speaker, "have".to_owned(), owned)
    } else {
        return None;
    };
    let is_former = noun.all("amod").any(|word| word.says(&["old", "former", "previous", "last", "first"]));
    let tense =
        if is_former || verb.starts_with("work") && noun.has_role(&["obj"]) { Tense::Former } else { Tense::Present };
    Some(Statement { subject, verb, object: Some(object), tense, negated: false, change: None, qualifiers: Vec::new() })
}
