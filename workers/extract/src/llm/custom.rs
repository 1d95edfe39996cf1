//! The prompt with a tenant's own instructions and categories. They steer what the model proposes, and every check of a
//! proposal still holds.

use itertools::Itertools;
use nightjar_llm::Prompt;
use nightjar_store::{Category, ExtractionSettings};
use serde_json::json;

const USUAL: Prompt =
    Prompt { name: "extract", instructions: include_str!("prompt.md"), schema: include_str!("schema.json") };
const INSTRUCTIONS: &str = include_str!("custom_instructions.md");
const CATEGORIES: &str = include_str!("custom_categories.md");

pub(super) struct Custom<'s> {
    instructions: String,
    schema: String,
    categories: &'s [Category],
}

impl<'s> Custom<'s> {
    pub(super) fn new(ExtractionSettings { instructions: own, categories }: &'s ExtractionSettings) -> Self {
        let (mut instructions, mut schema) = (USUAL.instructions.to_owned(), USUAL.schema.to_owned());
        if !own.trim().is_empty() {
            instructions += &format!("\n{INSTRUCTIONS}{}\n", own.trim());
        }
        if !categories.is_empty() {
            instructions += &format!("\n{CATEGORIES}{}\n", json!(categories));
            // The schema is changed as text, since the order of its properties matters.
            let field = r#""categories": {"type": "array", "items": {"type": "string"}}, "hedged":"#;
            schema = schema.replace(r#""hedged","#, r#""categories", "hedged","#).replace(r#""hedged":"#, field);
        }
        Self { instructions, schema, categories }
    }

    pub(super) fn prompt(&self) -> Prompt<'_> {
        Prompt { name: USUAL.name, instructions: &self.instructions, schema: &self.schema }
    }

    /// Those of these names that are categories, as the tenant spells them.
    pub(super) fn known(&self, names: &[String]) -> Vec<String> {
        let names = names.iter().map(|name| name.trim().to_lowercase()).collect_vec();
        let known = self.categories.iter().filter(|category| names.contains(&category.name.trim().to_lowercase()));
        known.map(|category| category.name.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn with_no_settings_the_prompt_is_the_usual_one() {
        let settings = ExtractionSettings::default();
        let custom = Custom::new(&settings);
        assert_eq!((custom.prompt().instructions, custom.prompt().schema), (USUAL.instructions, USUAL.schema));
    }

    #[test]
    fn categories_are_a_required_field_and_an_invented_one_is_dropped() {
        let food = Category { name: "Food".into(), description: String::new() };
        let settings = ExtractionSettings { categories: vec![food], ..ExtractionSettings::default() };
        let custom = Custom::new(&settings);
        let schema: Value = custom.prompt().schema.parse().unwrap();
        let memory = &schema["properties"]["memories"]["items"];
        assert_eq!(memory["properties"]["categories"]["type"], "array");
        assert!(memory["required"].as_array().unwrap().contains(&json!("categories")));
        assert_eq!(custom.known(&["sport".into(), " food".into(), "FOOD".into()]), ["Food"]);
    }
}
