//! The structure of a claim: who does what to whom.

use nightjar_core::{EntityKind, Mention, Reading, Statement, Tense};

use super::{
    clause::{self, Clause},
    complement::{self, Complement},
    lexicon::Class,
    mention,
    predicate::Predicate,
    scene::Scene,
    tree::{Node, Tree},
    writer::{Speaker, Writer},
};

const MAX_STATEMENTS: usize = 8;

pub(super) fn reading(tree: &Tree, scene: &Scene) -> Reading {
    let clauses = clause::all(tree);
    let mut statements = clauses.first().map_or_else(|| self_description(tree, scene), |main| of_clause(main, scene));
    let inner = clauses.iter().skip(1).flat_map(|inner| of_clause(inner, scene));
    let implied = tree.nodes().filter_map(|noun| taken_for_granted(noun, scene));
    for statement in inner.chain(implied) {
        let is_new = |object: &Mention| {
            statements.iter().filter_map(|known| known.object.as_ref()).all(|known| known.name != object.name)
        };
        let counts =
            statement.object.as_ref().is_some_and(|object| object.quantity.is_some()) && statement.verb == "have";
        if statement.object.as_ref().is_some_and(is_new)
            || (counts && statements[..].iter().all(|known| known.verb != "have"))
        {
            statements.push(statement);
        }
    }
    statements.truncate(MAX_STATEMENTS);
    Reading { mentions: other_mentions(tree, &statements, scene), statements }
}

/// "As a nurse", "allergic to nuts".
fn self_description(tree: &Tree, scene: &Scene) -> Vec<Statement> {
    let head = tree.root();
    match head.link().filter(|link| link.lower == "as").and_then(|_| mention::of(head, scene)) {
        Some(role) => vec![plain(scene.voice.speaker.mention.clone(), "be", role)],
        None if head.is(Class::Trait) => of_clause(&Clause { head, subject: None, fronted_object: None }, scene),
        None => Vec::new(),
    }
}

fn other_mentions(tree: &Tree, statements: &[Statement], scene: &Scene) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    let heads = tree.nodes().filter(|word| word.is_noun() && !word.has_role(&["compound", "flat", "appos"]));
    for mention in
        heads.filter_map(|noun| mention::of(noun, scene)).filter(|mention| mention.proper || is_relation(mention))
    {
        let stated = statements.iter().flat_map(|statement| statement.object.iter().chain([&statement.subject]));
        if !stated.chain(&mentions).any(|known| known.name == mention.name) {
            mentions.push(mention);
        }
    }
    mentions
}

/// Whether it is someone's relative, friend or pet.
pub(super) fn is_relation(mention: &Mention) -> bool {
    mention.possession.is_some() && matches!(mention.kind, EntityKind::Person | EntityKind::Animal)
}

/// A statement in the present, with nothing to narrow it.
fn plain(subject: Mention, verb: &str, object: Mention) -> Statement {
    Statement {
        subject,
        verb: verb.to_owned(),
        object: Some(object),
        tense: Tense::Present,
        negated: false,
        change: None,
        qualifiers: Vec::new(),
    }
}

fn of_clause(clause: &Clause, scene: &Scene) -> Vec<Statement> {
    let predicate = Predicate::of(clause);
    let subjects = match clause.subject {
        Some(subject) => subject.conjuncts().filter_map(|subject| mention::of(subject, scene)).collect(),
        None => vec![scene.voice.speaker.mention.clone()],
    };
    let complements = complement::of(clause, &predicate);
    let mut statements = Vec::new();
    for subject in subjects {
        let statement = |verb: &str, object: Option<Mention>, used: Option<Node>| Statement {
            subject: subject.clone(),
            verb: verb.to_owned(),
            object,
            tense: predicate.tense,
            negated: predicate.negated,
            change: predicate.change,
            qualifiers: qualifiers(&predicate, used, scene),
        };
        let before = statements.len();
        for Complement { verb, node } in &complements {
            let objects = objects(*node, scene).into_iter();
            statements.extend(objects.map(|object| turned_round(statement(verb, Some(object), Some(*node)))));
        }
        if is_pastime(&predicate) {
            let pastime =
                Mention { name: pastime_name(predicate.main), kind: EntityKind::Activity, ..Mention::default() };
            statements.push(statement("do", Some(pastime), None));
        }
        // "Painting calms me" is a fact about the speaker, to which painting is the object.
        let affects_speaker =
            predicate.main.children().any(|object| object.has_role(&["obj", "iobj"]) && object.lower == "me");
        if affects_speaker && subject.kind != EntityKind::Person {
            let affected = statement("be affected by", Some(subject.clone()), None);
            statements.push(Statement { subject: scene.voice.speaker.mention.clone(), ..affected });
        }
        if statements.len() == before {
            statements.push(statement(&complement::verb(&predicate), None, None));
        }
    }
    statements
}

/// Whether the verb is itself something that a person does, as in "I hike" or "I sing in a choir".
fn is_pastime(predicate: &Predicate) -> bool {
    let main = predicate.main;
    let stands_alone = main.child("obj").is_none_or(|object| object.tag != "PRP" && !mention::is_concrete(object));
    let is_ordinary = main.is_any(&[Class::Light, Class::Lasting, Class::Motion]);
    let is_practised = main.tag == "VBG" || main.child("aux").is_some_and(|modal| modal.lower == "can");
    main.is_verb()
        && !matches!(main.tag, "VBN" | "VBZ")
        && if main.is(Class::Pastime) || Class::Activity.opening(&[pastime_name(main)]).is_some() {
            stands_alone || (is_practised && !predicate.negated)
        } else {
            main.tag == "VBG" && stands_alone && !is_ordinary
        }
}

/// Everything that a complement lists: "tea and coffee", "my favourite food, sushi".
fn objects(first: Node, scene: &Scene) -> Vec<Mention> {
    let is_listed = |node: &Node| {
        let is_like_first = node.subject().is_none()
            && node.child("case").is_none()
            && (first.child("case").is_none() || node.is_noun() || node.tag == "VBG")
            && (node.is_verb() == first.is_verb() || node.tag == "VBG" || node.is_noun());
        let is_spelt_out = node.has_role(&["appos"]) && !node.is_name() && !first.is_name();
        let is_denied =
            node.all("det").any(|word| word.lower == "no") && first.all("det").all(|word| word.lower != "no");
        is_like_first && !is_denied && (node.has_role(&["conj"]) || is_spelt_out)
    };
    let listed = first.subtree_without(&|node| !is_listed(&node));
    let mut objects = Vec::new();
    for node in listed {
        let Some(object) = mention::of_object(node, scene) else { continue };
        // "I have a dog called Rex" tells of a dog, as well as of Rex.
        let kind = mention::role(node)
            .filter(|_| object.proper && (object.possession.is_none() || object.kind == EntityKind::Thing));
        objects.extend(kind.map(|role| Mention { name: role, proper: false, ..object.clone() }));
        objects.push(object);
        if node.is_verb() {
            // "spending time with friends and family"
            let others =
                node.children().filter(|part| part.has_role(&["obj", "obl"])).flat_map(|part| part.all("conj"));
            objects.extend(
                others.filter(|&other| mention::is_concrete(other)).filter_map(|other| mention::of(other, scene)),
            );
        }
    }
    objects.retain(|object| *object != scene.voice.speaker.mention);
    objects
}

/// "Green is my favourite colour" says what "my favourite colour is green" does.
fn turned_round(mut statement: Statement) -> Statement {
    let subject = &statement.subject;
    let is_thing = subject.possession.is_none() && !matches!(subject.kind, EntityKind::Person | EntityKind::Animal);
    let is_heading =
        |object: &&mut Mention| object.possession.is_some() && (is_thing || object.name.starts_with("favo"));
    if let Some(object) = statement.object.as_mut().filter(is_heading).filter(|_| statement.verb == "be") {
        std::mem::swap(&mut statement.subject, object);
    }
    statement
}

/// The phrases that say when, where or how often, other than the one that is the object.
fn qualifiers(predicate: &Predicate, object: Option<Node>, scene: &Scene) -> Vec<String> {
    let narrows = |node: &Node| match node.label {
        "advmod" => node.is(Class::Habit) || node.says(&["once", "sometimes", "rarely"]) || node.date().is_some(),
        "nmod:poss" | "nmod:desc" => false,
        _ => node.has_role(&["obl", "nmod"]) && object.and_then(mention::whole_of) != Some(*node) && node.tag != "IN",
    };
    let heads = predicate.chain.iter().copied().chain(object.filter(|&object| object != predicate.main));
    heads
        .flat_map(Node::children)
        .filter(narrows)
        .filter(|&node| object.is_none_or(|object| object != node && !object.ancestors().any(|above| above == node)))
        .map(|node| node.subtree_without(&|word| word.has_role(&["acl", "punct"])))
        .filter(|words| Class::Now.opening(words) != Some(words.len()))
        .map(|words| Writer::new(&words, scene, Speaker::Bystander).write())
        .collect()
}

/// What a noun phrase takes for granted: "my personal best of 25:50", "my three cats", "my job at Acme".
fn taken_for_granted(noun: Node, scene: &Scene) -> Option<Statement> {
    mention::possessor(noun).filter(|holder| holder.is_first_person() && noun.lemma != "name")?;
    let mut owned = mention::of(noun, scene)?;
    let beside = |links: &'static [&str]| {
        noun.all("nmod").filter(move |value| value.link().is_some_and(|link| link.says(links)))
    };
    let amount =
        beside(&["of"]).filter_map(|value| mention::of(value, scene)).find(|value| value.kind == EntityKind::Value);
    let post = beside(&["at", "as", "in"]).next().filter(|_| noun.says(&["job", "role", "position", "work"]));
    let speaker = scene.voice.speaker.mention.clone();
    let statement = match (amount, post) {
        (Some(amount), _) => plain(owned, "be", amount),
        (_, Some(post)) => plain(speaker, &format!("work {}", post.link()?.lower), mention::of(post, scene)?),
        _ if !mention::is_concrete(noun)
            || (noun.has_role(&["nmod:desc", "appos"]) && !noun.is(Class::Animal))
            || owned.name.starts_with("favo") =>
        {
            return None;
        }
        _ => {
            if let Some(look) = look_of(noun) {
                owned.name = format!("{} {}", look.lower, owned.name);
            }
            // "My dog Rex" tells of a dog, and Rex has been named already.
            if let Some(possession) =
                owned.possession.as_ref().filter(|_| owned.proper && owned.kind == EntityKind::Animal)
            {
                (owned.name, owned.proper) = (possession.role.clone(), false);
            }
            owned.quantity = owned.quantity.filter(|_| noun.all("amod").all(|word| word.lower != "other"));
            plain(speaker, "have", owned)
        }
    };
    let is_former = noun.all("amod").any(|word| word.says(&["old", "former", "previous", "last", "first", "late"]));
    let governor = noun.head().filter(|_| noun.has_role(&["obj", "nsubj"]));
    let is_gone = governor.is_some_and(|verb| verb.is(Class::Parting));
    Some(Statement { tense: if is_former || is_gone { Tense::Former } else { Tense::Present }, ..statement })
}

/// "My hair is red" and "I dyed my hair red" are both to have red hair.
fn look_of(part: Node) -> Option<Node> {
    let head = part.head().filter(|head| part.is(Class::Body) && head.children().all(|word| word.lower != "not"))?;
    let look = if part.has_role(&["obj"]) { head.child("xcomp")? } else { head };
    look.is_adjective().then_some(look)
}

fn pastime_name(verb: Node) -> String {
    let particle = verb.children().filter(|word| word.label == "compound:prt");
    mention::text(&[verb].into_iter().chain(particle).collect::<Vec<_>>())
}
